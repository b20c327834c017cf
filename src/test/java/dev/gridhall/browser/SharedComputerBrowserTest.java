package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.MouseButton;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.gridhall.support.Client;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Work that one player has under way when another takes over the browser. */
class SharedComputerBrowserTest extends AccountFormsTest {

    private static final String LIST = "otter - A swimmer\ntrout - A river fish";

    private final List<Route> held = new ArrayList<>();

    @Test
    void aRequestIsNotRetriedAsTheNextPlayer() {
        expectFailedRequests("ERR_FAILED");
        expectFailedRequests("401");
        Page first = firstVisit(desktop(), "/account");
        register();
        typeTheList();
        button("Build the crossword").click();
        button("Save the crossword").waitFor();
        holdTheNext("**/api/v1/crosswords?*", () -> button("Save the crossword").click());
        signOutInASecondTab();

        on(first);
        page.waitForResponse(reply -> reply.status() == 401, held.get(0)::abort);
        reloadOnceQuiet();

        assertThat(otherDevice().read("/crosswords/titles").path("items")).isEmpty();
    }

    @Test
    void aLateReplyIsNotShownToTheNextPlayer() {
        Page first = firstVisit(desktop(), "/account");
        register();
        typeTheList();
        holdTheNext(
                "**/api/v1/crosswords?*", () -> button("Build the crossword").click());
        APIResponse preview = held.get(0).fetch();
        signOutInASecondTab();

        on(first);
        expect("textarea").isEmpty();
        held.get(0).fulfill(new Route.FulfillOptions().setResponse(preview));
        reloadOnceQuiet();

        assertThat(page.url()).doesNotContain("preview");
    }

    @Test
    void flagsThatAreStillQueuedWaitForTheirPlayer() {
        expectFailedRequests("ERR_FAILED");
        expectFailedRequests("401");
        firstVisit(desktop(), "/account");
        register();
        open("/run");
        button("Play").click();
        String run = gameOnScreen("/runs");
        Page.ClickOptions flag = new Page.ClickOptions().setButton(MouseButton.RIGHT);
        holdTheNext("**/moves", () -> page.click(".tile >> nth=0", flag));
        page.click(".tile >> nth=1", flag);
        open("/account");
        signOut();

        page.waitForResponse(reply -> reply.status() == 401, held.get(0)::abort);
        open("/account");
        signIn();
        open(run.replace("/runs", "/run"));

        awaitLettersSaved();
        assertThat(otherDevice().read(run).at("/board/0").asString()).startsWith("FF#");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGuestsTypedListFollowsThemIntoTheirAccount(boolean hasPlayed) {
        registerElsewhere();
        Page first = firstVisit(desktop(), "/");
        if (hasPlayed) {
            otherDevice().start("/runs", null);
        }
        typeTheList();

        openASecondTab();
        signIn();
        if (hasPlayed) {
            button("Add to my account").click();
        }

        on(first);
        expect("textarea").hasValue(LIST);
    }

    @Test
    void aTypedListIsErasedInEveryTabWhenItsGuestIsLeftBehind() {
        registerElsewhere();
        Page first = firstVisit(desktop(), "/");
        otherDevice().start("/runs", null);
        typeTheList();
        assertThat(page.evaluate("JSON.stringify(sessionStorage)")).asString().contains("otter");

        openASecondTab();
        signIn();
        button("Leave it behind").click();
        confirm();

        first.waitForCondition(() ->
                !first.evaluate("JSON.stringify(sessionStorage)").toString().contains("otter"));
    }

    @Test
    void aSlowSignInDoesNotReplaceThePlayerWhoSignsInAfterIt() {
        registerElsewhere();
        Client pupil = server.guest();
        firstVisit(desktop(), "/account");
        choose("Sign in");
        holdTheNext("**/auth/login", () -> submit("username", username, "password", PASSWORD));
        open("/card");

        signInByCardAndReleaseTheHeldRequest(pupil);

        clearStorage();
        assertThat(playerId()).isEqualTo(pupil.id().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"register", "logout"})
    void aSlowRequestInAnotherTabLeavesTheCookieToTheNextPlayer(String route) {
        Page first = firstVisit(desktop(), "/account");
        if (route.equals("logout")) {
            register();
            holdTheNext("**/auth/logout", () -> button("Sign out").click());
        } else {
            holdTheNext("**/auth/register", () -> submit("username", username, "password", PASSWORD));
        }
        openASecondTab();

        aPupilWhoSignsInNowKeepsTheCookie(first);
    }

    @Test
    void aSlowRefreshLeavesTheCookieToTheNextPlayer() {
        Page first = firstVisit(desktop(), "/");
        holdTheNext("**/auth/refresh", () -> page.evaluate("""
                () => {
                  const session = JSON.parse(localStorage["gridhall.session"]);
                  localStorage["gridhall.session"] = JSON.stringify({ ...session, renewAt: 0 });
                  location.hash = "#/stats";
                }"""));
        on(page.context().newPage());

        aPupilWhoSignsInNowKeepsTheCookie(first);
    }

    @Test
    void nothingIsPlayedAsAPlayerWhoIsSigningOut() {
        firstVisit(desktop(), "/account");
        register();
        Client otherSignIn = server.stranger()
                .signedIn(server.stranger()
                        .post("/auth/login", Map.of("username", username, "password", PASSWORD))
                        .expect(200));
        Page first = page;
        Page second = page.context().newPage();
        on(second);
        open("/run");
        on(first);
        holdTheNext("**/auth/logout", () -> button("Sign out").click());

        on(second);
        button("Play").click();
        page.waitForTimeout(500);
        held.get(0).resume();

        on(first);
        expect("h1").containsText("Today");
        assertThat(otherSignIn.read("/runs").path("items")).isEmpty();
    }

    @Test
    void aSignOutThatWasCutShortIsFinishedAtTheNextVisit() {
        firstVisit(desktop(), "/account");
        register();
        String account = playerId();
        page.evaluate("() => { window.fetch = () => new Promise(() => (window.stalled = true)); }");
        button("Sign out").click();
        page.waitForCondition(() -> Boolean.TRUE.equals(page.evaluate("window.stalled")));

        reload();

        expect("main").containsText("playing as a guest");
        assertThat(playerId()).isNotEqualTo(account);
    }

    @Test
    void theConsoleClearsWhenItsPlayerSignsOutInAnotherTab() {
        expectFailedRequests("403");
        Page console = firstVisit(desktop(), "/account");
        register();
        server.operator()
                .send("PATCH", "/admin/players/" + playerId(), "{'roles': ['operator']}")
                .expect(200);
        page.navigate(site + "admin/#/players/" + playerId());
        expect("main").containsText(username);

        signOutInASecondTab();

        on(console);
        expect("[name=token]").isVisible();
    }

    @Test
    void anotherTabFollowsARegistration() {
        Page first = firstVisit(desktop(), "/account");
        openASecondTab();
        register();

        on(first);
        expect("main").containsText("Signed in as " + username);
    }

    @Test
    void aGameInAnotherTabComesBackWithTheMerge() {
        expectFailedRequests("404");
        registerElsewhere();
        Page first = firstVisit(desktop(), "/run");
        button("Play").click();
        gameOnScreen("/runs");
        openASecondTab();
        signIn();
        first.locator(".stage").waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));

        button("Add to my account").click();

        on(first);
        expect(".stage").isVisible();
    }

    private void aPupilWhoSignsInNowKeepsTheCookie(Page slowTab) {
        Client pupil = server.guest();
        open("/card");
        signInByCardAndReleaseTheHeldRequest(pupil);

        slowTab.close();
        clearStorage();
        assertThat(playerId()).isEqualTo(pupil.id().toString());
    }

    /** The pauses give the two requests the chance to end in the wrong order. */
    private void signInByCardAndReleaseTheHeldRequest(Client pupil) {
        submit(
                "signInCode",
                pupil.post("/me/sign-in-code").expect(200).path("signInCode").asString());
        page.waitForTimeout(500);
        held.get(0).resume();
        page.waitForTimeout(500);
        page.waitForCondition(() -> page.evaluate("localStorage['gridhall.session'] ?? ''")
                .toString()
                .contains(pupil.id().toString()));
    }

    private void typeTheList() {
        open("/make");
        page.fill("textarea", LIST);
    }

    private void holdTheNext(String address, Runnable press) {
        page.route(address, request -> {
            if (held.isEmpty()) {
                held.add(request);
            } else {
                request.resume();
            }
        });
        press.run();
        page.waitForCondition(() -> !held.isEmpty());
    }

    /** Gives the page time to do what it must not, since nothing announces that it has given up. */
    private void reloadOnceQuiet() {
        page.waitForTimeout(500);
        reload();
    }

    private void openASecondTab() {
        on(page.context().newPage());
        open("/account");
    }

    private void signOutInASecondTab() {
        openASecondTab();
        signOut();
    }

    private void signOut() {
        button("Sign out").click();
        expect("h1").containsText("Today");
    }
}
