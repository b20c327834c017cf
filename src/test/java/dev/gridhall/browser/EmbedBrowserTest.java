package dev.gridhall.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import dev.gridhall.support.Client;
import dev.gridhall.support.Publisher;
import dev.gridhall.support.TestProvider;
import dev.gridhall.support.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Plays the embed inside a page of another site. */
class EmbedBrowserTest extends PublishersPageTest {

    private static final String MINI = "data-game='crossword' data-style='mini'";

    /** A browser that blocks third-party cookies may also deny a frame its storage. */
    private static final String FORBID_STORAGE = """
            if (parent !== window)
              for (const name of ["localStorage", "sessionStorage"])
                Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });""";

    @Test
    @AsShipped
    void itLeavesThePageAloneUntilTouchedAndThenTellsItOfTheGame() {
        visit(desktop(), script(MINI));
        List<String> calls = new ArrayList<>();
        page.onRequest(request -> calls.add(request.url()));
        reload();
        assertThat(in(".cover h1")).hasText("Mini");
        assertThat(in("footer .brand")).hasText(Publisher.NAME);
        page.locator("input").focus();
        page.keyboard().type("hello");

        expect("input").hasValue("hello");
        assertThat(page.evaluate("scrollY")).isEqualTo(0);
        assertThat(calls).noneMatch(url -> url.contains("/api/v1/"));

        Object history = page.evaluate("history.length");
        solve();

        awaitFit();
        assertThat(page.evaluate("[ended.style, ended.endReason, ended.date, ended.standing.score > 0]"))
                .isEqualTo(
                        List.of("mini", "completed", TestServer.clock().today().toString(), true));
        assertThat((String) page.evaluate("ended.shareText")).startsWith(Publisher.NAME);
        assertThat(page.evaluate("history.length")).isEqualTo(history);
        frame().evaluate("location.replace('#/account')");
        assertThat(in(".failure")).containsText("There is nothing here");
    }

    @Test
    void aBareFrameKeepsTheStreakWithNeitherStorageNorOrdinaryCookies() {
        visit(
                desktop(),
                "<iframe width='680' height='640' src='%s/embed?game=crossword&style=mini'></iframe>"
                        .formatted(gridhall.address()));
        page.context().addInitScript(FORBID_STORAGE);
        reload();
        solve();
        assertThat(in("footer")).containsText("1-day streak");
        assertThat(page.context().cookies()).isNotEmpty().allMatch(cookie -> cookie.partitionKey != null);

        TestServer.clock().advance(Duration.ofDays(1));
        reload();
        solve();

        assertThat(in("footer")).containsText("2-day streak");
    }

    @Test
    void aReaderGoesOnElsewhereWithASignInCode() {
        // Chromium logs this for a dialog's autofocus attribute, which it still honours when the dialog opens.
        expectFailedRequests("Blocked autofocusing");
        visit(desktop(), script(MINI));
        solve();
        in("footer button").click();
        in("dialog > .button").click();
        String code = in(".sign-in-card code").innerText();
        assertThat(in("dialog [autofocus]")).isFocused();
        assertThat(in(".sign-in-card b")).hasText(gridhall.address().getAuthority() + "/#/card");

        visit(phone(), script(MINI));
        in("footer button").click();
        in("[name=signInCode]").fill(code);
        in("dialog form .primary").click();

        assertThat(in(".cover button")).hasText("See result");
        assertThat(in("footer")).containsText("1-day streak");
    }

    @Test
    void theSitesOwnReaderKeepsTheirProgressOnAnyDeviceUntilTheySignOut() {
        String idToken = TestProvider.shared().idToken(UUID.randomUUID().toString());
        visit(desktop(), script(MINI));
        solve();
        page.evaluate("token => document.querySelector('iframe').signIn('example', token)", idToken);
        assertThat(in("footer button")).hasCount(0);

        expectFailedRequests("409");
        visit(phone(), script(MINI + " data-provider='example' data-id-token='" + idToken + "'"));
        assertThat(in(".cover button")).hasText("See result");
        assertThat(frame().url()).doesNotContainIgnoringCase("token");

        publisher.publish(ARTICLE.formatted(script(MINI + " data-provider='example'")));
        reload();
        page.waitForCondition(() -> page.frames().size() > 1 && heard("ready") != null);
        assertThat(in(".cover button")).hasText("Play");
        assertThat(in("footer")).not().containsText("streak");
    }

    @Test
    void onlyAListedSiteMayFrameItAndOnlyItsMessagesAreHeard() {
        visit(desktop(), script(MINI));
        awaitFit();
        List<String> calls = new ArrayList<>();
        page.onRequest(request -> calls.add(request.url()));
        page.evaluate("postMessage({type: 'gridhall:resize', height: 5}, '*')");
        frame().evaluate("postMessage({type: 'gridhall:sign-in', provider: 'example', idToken: 'x'}, '*')");
        play();
        awaitFit();
        assertThat(calls).isNotEmpty().noneMatch(url -> url.contains("/auth/oidc"));

        expectFailedRequests("frame-ancestors");
        page.waitForConsoleMessage(
                new Page.WaitForConsoleMessageOptions()
                        .setPredicate(message -> message.text().contains("frame-ancestors")),
                () -> page.navigate(publisher.origin().replace("localhost", "127.0.0.1")));
        assertThat(in(".cover")).hasCount(0);
    }

    @Test
    void everyDailyAndASharedPuzzleFitTheSmallestPhone() {
        Client maker = gridhall.guest();
        String puzzleId = maker.read(maker.start("/crossword-games", Map.of("style", "mini")))
                .at("/crossword/id")
                .asString();
        List<String> embeds = new ArrayList<>(List.of("data-crossword-id='" + puzzleId + "'"));
        maker.read("/daily").path("dailies").forEach(daily -> {
            if (!daily.path("language").asString("").equals("en")) {
                embeds.add("data-game='%s' data-style='%s' data-mode='%s' data-language='ru'"
                        .formatted(
                                daily.path("game").asString(),
                                daily.path("style").asString(""),
                                daily.path("mode").asString("")));
            }
        });
        visit(phone().setViewportSize(320, 568), "");

        for (String attributes : embeds) {
            publisher.publish(ARTICLE.formatted(script(attributes)));
            reload();
            play();
            awaitFit();
            BoundingBox stage = in(".stage").boundingBox();
            assertThat(stage.height).as(attributes).isGreaterThan(500);
            assertThat(List.of(stage.y, stage.y + stage.height))
                    .as(attributes)
                    .allMatch(edge -> edge >= 0 && edge <= 568);
            assertThat(frame().evaluate("document.documentElement.scrollWidth")).isEqualTo(320);
        }
        assertThat(in("html")).hasAttribute("lang", "ru");
    }

    @Test
    void aBannedReaderIsToldWhyAndIsNeverAskedForAPassword() {
        visit(desktop(), script(MINI));
        play();
        Object playerId = frame().evaluate("JSON.parse(localStorage['gridhall.session']).playerId");
        expectFailedRequests("status of 40");

        gridhall.operator()
                .send("PATCH", "/admin/players/" + playerId, Map.of("banned", true, "reason", "Rude names"))
                .expect(200);

        assertThat(in(".callout")).containsText("Rude names");
        assertThat(in("input")).hasAttribute("name", "signInCode");
    }

    @Test
    void aSharedPuzzlesCoverShowsItsTitleUntilItIsDeletedAndThenThePageIsTold() {
        Client maker = gridhall.guest();
        String id = sharedPuzzle(maker, "<b>Pets</b>");
        visit(desktop(), script("data-crossword-id='" + id + "'"));

        assertThat(in(".cover h1")).hasText("<b>Pets</b>");
        assertThat(frame().evaluate("localStorage['gridhall.session']")).isNull();

        expectFailedRequests("status of 404");
        maker.send("DELETE", "/crosswords/" + id, null).expect(204);
        reload();
        assertThat(in(".failure")).containsText("It may have been deleted");
        page.waitForCondition(() -> heard("error") != null);
        assertThat(heard("error").toString()).contains("not-found");
    }

    @Test
    void aSharedPuzzlesCoverLeadsBackToTheReadersGameEvenOnceThePuzzleIsDeleted() {
        Client maker = gridhall.guest();
        String id = sharedPuzzle(maker, "Pets");
        visit(desktop(), script("data-crossword-id='" + id + "'"));
        Object gameId = play();
        reload();
        assertThat(in(".cover button")).hasText("Continue");

        reader().post("/crossword-games/" + gameId + "/end").expect(200);
        maker.send("DELETE", "/crosswords/" + id, null).expect(204);
        reload();

        assertThat(in(".cover h1")).hasText("Pets");
        assertThat(in(".cover button")).hasText("See result");
        in(".cover button").click();
        assertThat(in(".result")).isVisible();
        assertThat(frame().url()).endsWith("/" + gameId);
    }

    @Test
    void aVoidedResultLinksNeitherToItsPublicPageNorToAnotherPlayersHistory() {
        visit(desktop(), script(MINI));
        solve();
        Client reader = reader();
        reader.post("/shares", Map.of("gameId", page.evaluate("ended.gameId"))).expect(201);
        String results = "/admin/players/" + reader.read("/me").path("id").asString() + "/results";
        String resultId = gridhall.operator().read(results).at("/items/0/id").asString();
        gridhall.operator()
                .post("/admin/results/" + resultId + "/void", "{'reason': 'A solver'}")
                .expect(200);
        reload();

        page.waitForResponse(
                response -> response.url().contains("/shares?"),
                () -> in(".cover button").click());

        assertThat(in(".result .callout")).hasText("This result has been voided, and counts only toward your streak.");
        assertThat(in(".result .shared")).hasCount(0);
    }

    @Test
    @AsShipped
    void theHostPageFinishesLoadingWithoutTheFramesPictures() {
        visit(desktop(), script(MINI));
        page.route("**/site/logo", route -> {});

        page.reload();

        assertThat(in(".cover h1")).hasText("Mini");
        assertThat(frame().evaluate("document.readyState")).isEqualTo("complete");
    }

    @Test
    void aLanguageMayComeWithItsRegion() {
        visit(desktop(), script(MINI + " data-language='ru-RU'"));

        play();

        assertThat(in("html")).hasAttribute("lang", "ru");
        assertThat(((Map<?, ?>) heard("start")).get("language")).isEqualTo("ru");
    }

    @Test
    void aWrongParameterIsNamed() {
        visit(desktop(), script("data-game='crossword' data-style='huge'"));

        assertThat(in(".failure")).containsText("Its “style” is missing, or is not one that this server offers");
    }

    @Test
    void theConsolesSnippetWorksAsItIsAndAYellowAccentLeavesTextReadable() {
        Inspector inspector = new Inspector();
        site = gridhall.address() + "/admin";
        firstVisit(desktop().setReducedMotion(ReducedMotion.REDUCE), "/embed");
        page.fill("[name=token]", TestServer.ADMIN_TOKEN);
        page.keyboard().press("Enter");
        page.fill("[name=puzzle]", gridhall.address() + "/#/crossword/" + UUID.randomUUID());
        page.keyboard().press("Tab");
        expect("form .failure").hasText("That is not the link of a puzzle.");
        page.selectOption("[name=mode]", "hurdle");
        assertThat(in(".cover h1")).hasText("Hurdle");
        publisher.publish(page.innerText(".snippet.script"));
        page.navigate(publisher.origin());
        in(".cover button").click();
        assertThat(in(".hurdle-board")).isVisible();

        page.navigate(gridhall.address() + "/embed?game=crossword&style=mini");
        page.waitForSelector(".cover");
        inspector.inspect(page, "embed");
        page.click("footer button");
        inspector.inspect(page, "embed-code");
        page.keyboard().press("Escape");
        page.click(".cover button");
        page.waitForSelector(".cell.lit");
        inspector.inspect(page, "embed-game");
        site = gridhall.address() + "/";
        open("/");
        inspector.inspect(page, "branded-home");
        assertThat(page).hasTitle(Publisher.NAME);
        assertThat(inspector.findings()).isEmpty();
    }

    @Test
    void aSharedPuzzlesCoverFindsTheReadersGameBehindAPageOfNewerOnes() {
        Client maker = gridhall.guest();
        visit(desktop(), script("data-crossword-id='" + sharedPuzzle(maker, "Pets") + "'"));
        Object gameId = play();
        Client reader = reader();
        reader.post("/crossword-games/" + gameId + "/end").expect(200);
        TestServer.clock().advance(Duration.ofSeconds(1));
        Map<String, String> other = Map.of("crosswordId", sharedPuzzle(maker, "Others"));
        for (int game = 0; game < 20; game++) {
            reader.post(reader.start("/crossword-games", other) + "/end").expect(200);
        }

        reload();

        assertThat(in(".cover button")).hasText("See result");
    }

    @Test
    void onlyAPageThatIsNotListedIsToldSo() {
        String listener = "<script>addEventListener('gridhall:error', ({detail}) => (failed = detail))</script>";
        visit(desktop(), listener + script(MINI));
        awaitFit();
        assertThat(page.evaluate("window.failed")).isNull();

        expectFailedRequests("frame-ancestors");
        String unlisted = publisher.origin().replace("localhost", "127.0.0.1");
        page.navigate(unlisted);

        assertThat(page.waitForFunction("window.failed").jsonValue())
                .isEqualTo(Map.of("code", "origin-not-listed", "facts", Map.of("origin", unlisted)));
    }

    @Test
    void aMergeOfferThatIsAnsweredInOneFrameLeavesTheOther() {
        String idToken = TestProvider.shared().idToken(UUID.randomUUID().toString());
        gridhall.stranger().post("/auth/oidc", Map.of("provider", "example", "idToken", idToken));
        expectFailedRequests("409");
        visit(desktop(), script(MINI));
        play();
        reload();
        page.evaluate("token => document.querySelector('iframe').signIn('example', token)", idToken);
        assertThat(in(".merge-offer")).isVisible();
        publisher.publish(ARTICLE.formatted(script(MINI) + script("data-game='hurdle'")));
        reload();
        Locator second = page.locator("iframe").last().contentFrame().locator(".merge-offer");
        assertThat(second).isVisible();

        page.locator("iframe")
                .first()
                .contentFrame()
                .locator(".merge-offer .primary")
                .click();

        assertThat(second).hasCount(0);
    }
}
