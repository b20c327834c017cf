package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.TestDatabase;
import dev.gridhall.support.TestServer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ConsoleBrowserTest extends BrowserTest {

    private static final String WORDS = """
            {'title': '<b>Pets</b>', 'words': [{'word': 'cat', 'clue': 'Mouser'}, {'word': 'parrot', 'clue': 'Talker'}]}""";

    private final String players = site;
    private final String name =
            "Pat " + UUID.randomUUID().toString().substring(0, 8).replaceAll("\\D", "0");

    @BeforeEach
    void comeLast() {
        TestServer.clock().startFreshWeek();
    }

    @Test
    void theFirstOperatorGetsInWithTheTokenThoughThePlayersClientIsOff() {
        try (TestServer apiOnly = new TestServer(new TestDatabase(), "gridhall.client.enabled=false")) {
            Client player = apiOnly.guest();
            String session = player.start("/hurdle-sessions", null);
            apiOnly.oracle().solveHurdle(player, session);
            apiOnly.oracle().loseHurdle(player, session);
            site = apiOnly.address() + "/admin/";
            firstVisit(phone(), "/usage");
            expectFailedRequests("401");

            enterToken("letmein");
            expect(".notice").containsText("not this server's admin token");
            enterToken(TestServer.ADMIN_TOKEN);

            expect(".chart").hasCount(3);
            expect(".chart rect").hasCount(3);
            expectNoSidewaysScroll();
            assertThat(page.waitForDownload(() -> button("Download a backup").click())
                            .path())
                    .isNotEmptyFile();
            button("Sign out").click();
            expect("[name=token]").isVisible();
        }
    }

    @Test
    void aReportedNameLeadsToARenameAVoidAndABanOfWhichThePlayerIsTold() {
        Page cheat = firstVisit(desktop(), "/");
        Client cheater = otherDevice();
        cheater.send("PATCH", "/me", Map.of("displayName", name)).expect(200);
        String session = cheater.start("/hurdle-sessions", null);
        oracle.solveHurdle(cheater, session);
        oracle.loseHurdle(cheater, session);
        firstVisit(phone(), "/leaderboards?game=hurdle&period=weekly");
        button("Report a name").click();
        submit("reason", "It is <i>rude</i>");
        expect(".notice").containsText("Thank you");

        asOperator("/reports");
        expect(".rows li:first-child").containsText(name);
        expect(".rows li:first-child q").hasText("It is <i>rude</i>");
        link("Open the player").first().click();
        button("Rename").click();
        submit("displayName", "Renamed");
        expect("h1").hasText("Renamed");
        expect(".ledger").containsText("Guest");
        button("Void").click();
        expect("dialog").containsText("The player sees it marked in their history, with the reason");
        submit("reason", "A script");
        expect(".rows .tag").hasText("Voided");
        expect(".rows li:has(.tag) b").hasText("Hurdle · en · 175");
        button("Ban").click();
        submit("reason", "Twice now");
        expect("h1 + p .tag").hasText("Banned");
        link("What the staff have done").click();
        expect("tbody tr").hasCount(3);
        expect("tbody").containsText("Twice now");

        on(cheat);
        expectFailedRequests("401");
        expectFailedRequests("403");
        reload();
        expect("main .callout").containsText("have banned this account. The reason: Twice now");
    }

    @Test
    void anOperatorFindsAPlayerGivesARoleAndACodeAndDeletesThem() {
        Client player = register();
        asOperator("/players");

        page.fill("[name=q]", username().toUpperCase(Locale.ROOT));
        page.keyboard().press("Enter");
        expect(".rows a").hasCount(1);
        page.click(".rows a");
        button("Set roles").click();
        page.check("[name=editor]");
        submit("reason", "Our setter");
        expect("h1 + p .tag").hasText("Editor");
        button("New recovery code").click();
        submit("reason", "Lost");
        server.stranger()
                .post(
                        "/auth/recover",
                        Map.of(
                                "username",
                                username(),
                                "recoveryCode",
                                page.innerText(".recovery-code"),
                                "newPassword",
                                "four loud herons"))
                .expect(200);
        page.keyboard().press("Escape");
        button("Delete").click();
        submit("reason", "Asked");

        expect("h1").hasText("Players");
        server.operator().get("/admin/players/" + player.id()).expectProblem(404, "not-found");
    }

    @Test
    void anEditorSchedulesAPuzzleIsWarnedAndTriesIt() {
        Client editor = register();
        server.operator()
                .send("PATCH", "/admin/players/" + editor.id(), "{'roles': ['editor']}")
                .expect(200);
        String id = editor.post("/crosswords", WORDS).expect(201).path("id").asString();
        server.guest().start("/crossword-games", Map.of("crosswordId", id));
        site = players + "admin";
        firstVisit(desktop(), "/");
        page.fill("[name=username]", username());
        page.fill("[name=password]", "three quiet otters");
        page.keyboard().press("Enter");

        expect("nav a").hasText(new String[] {"Calendar", "Dailies", "Reports", "Embed"});
        byte[] file = "Title: Short\n\n\nOK\n\n\nA1. Fine ~ OK\n".getBytes(StandardCharsets.UTF_8);
        expectFailedRequests("422");
        page.setInputFiles("[name=file]", new FilePayload("short.xd", "", file));
        page.selectOption("[name=style]", "mini");
        button("Schedule").click();
        expect(".failure").containsText("This puzzle is not a Mini.");
        page.selectOption("[name=style]", "themed");
        button("Schedule").click();
        expect(".rows b").hasText("Short");
        assertThat(editor.read("/crosswords/titles").path("items").findValuesAsString("title"))
                .containsOnlyOnce("Short");

        expectFailedRequests("409");
        page.setInputFiles("[name=file]", new FilePayload("short.xd", "", file));
        page.fill("[name=link]", players + "#/puzzle/" + id);
        page.keyboard().press("Enter");
        expect("dialog").containsText("already taken: Short (English)");
        confirm();
        expect(".rows b").hasText("<b>Pets</b>");
        expect(".rows .callout").containsText("already played it (1)");
        button("Read with answers").click();
        expect("dialog").containsText("PARROT Talker");
        page.keyboard().press("Escape");
        button("Correct clues").click();
        page.locator("dialog [value=Talker]").fill("Mimic");
        submit("reason", "Fairer");
        link("Try it").click();
        button("Play").click();

        gameOnScreen("/crossword-games");
        expect(".clue-lists").containsText("Mouser");
        expect(".clue-lists").containsText("Mimic");
    }

    @Test
    void aReportedClueIsCorrectedAndAReportedPuzzleTakenDown() {
        String id =
                server.guest().post("/crosswords", WORDS).expect(201).path("id").asString();
        firstVisit(desktop(), "/puzzle/" + id);
        button("Report a problem").click();
        submit("reason", "Rude");
        TestServer.clock().advance(Duration.ofSeconds(1));
        open("/crossword/" + Oracle.idOf(otherDevice().start("/crossword-games", null)));
        button("Report a problem").click();
        submit("reason", "Not true");

        asOperator("/reports");
        button("Correct").first().click();
        submit("clue", "A better clue");
        button("Take down").first().click();
        submit("reason", "It is rude");
        server.guest().get("/crosswords/" + id).expectProblem(404, "not-found");
        page.getByLabel("Corrected clues").click();
        expect(".rows").containsText("A better clue");
        button("Remove").click();
        submit("reason", "");
        expect(".empty").isVisible();
    }

    @Test
    void theListOfNamesIsEditedInRussian() {
        site = players + "admin";
        firstVisit(phone().setLocale("ru-RU"), "/names");
        enterToken(TestServer.ADMIN_TOKEN);

        page.fill("[name=refused]", "=завуч\n");
        button("Сохранить").click();

        expect(".notice").isVisible();
        server.guest().send("PATCH", "/me", Map.of("displayName", "3авуч")).expectProblem(422, "name-not-allowed");
        expectNoSidewaysScroll();
    }

    @Test
    void aGameInPlayIsNamedByItsMode() {
        Client player = server.guest();
        player.start("/runs", "{'mode': 'descent'}");
        site = server.address() + "/admin";
        firstVisit(desktop(), "/players/" + player.id());

        enterToken(TestServer.ADMIN_TOKEN);

        expect(".rows b").hasText("Descent");
    }

    private void asOperator(String route) {
        site = players + "admin";
        firstVisit(desktop(), route);
        enterToken(TestServer.ADMIN_TOKEN);
    }

    private void enterToken(String token) {
        page.fill("[name=token]", token);
        page.keyboard().press("Enter");
    }

    /** Fills one field of the open dialog, sends it, and waits for that form to go. */
    private void submit(String field, String value) {
        page.fill("dialog [name=" + field + "]", value);
        page.click("dialog form .primary");
        expect("dialog form").hasCount(0);
    }

    private String username() {
        return name.replace(' ', '-');
    }

    private Client register() {
        return server.stranger()
                .signedIn(server.stranger()
                        .post("/auth/register", Map.of("username", username(), "password", "three quiet otters"))
                        .expect(201));
    }
}
