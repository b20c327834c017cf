package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.options.ReducedMotion;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.TestServer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Walks through the client with an {@link Inspector}. Add each new page or dialog here. */
class EveryScreenBrowserTest extends BrowserTest {

    private final Inspector inspector = new Inspector();
    private Client player;

    static Stream<Named<NewContextOptions>> devices() {
        return Stream.of(
                Named.of("a desktop in English", desktop()),
                Named.of(
                        "the smallest phone in Russian",
                        phone().setViewportSize(320, 568).setLocale("ru")));
    }

    @ParameterizedTest
    @MethodSource("devices")
    @AsShipped
    void noScreenHasAFindingOrScrollsSideways(NewContextOptions device) {
        firstVisit(device.setReducedMotion(ReducedMotion.REDUCE), "/");
        player = otherDevice();
        mini();
        crossword();
        run();
        descent();
        hurdle();
        constructor();
        together(ownPuzzle());
        Stream.of(
                        "/",
                        "/archive",
                        "/leaderboards?game=hurdle&period=weekly&language=en",
                        "/stats",
                        "/achievements",
                        "/account",
                        "/nowhere")
                .forEach(this::visit);
        leaveTheBoards(player);
        member();
        console();
        assertThat(inspector.findings()).isEmpty();
    }

    private void mini() {
        visit("/mini");
        String game = player.start("/crossword-games", Map.of("style", "mini", "daily", "today"));
        open("/crossword/" + Oracle.idOf(game));
        check("mini", ".mini .cell");
        page.click(".tool-button:has(.icon-eye)");
        check("check-and-reveal", "dialog .tool");
        page.keyboard().press("Escape");
        page.click("button:has(.icon-pause)");
        check("paused", ".paused");
        player.post(game + "/resume").expect(200);
        oracle.solveCrossword(player, game);
        page.click(".result button:has(.icon-share)");
        page.waitForSelector(".result .shared");
        page.keyboard().press("Escape");
        check("mini-result", ".result .comparison");
        visit("/shares");
        page.click(".rows a");
        check("shared-result", ".shared-result img");
        page.click(".shared-result a");
        check("daily-link", ".lobby-header");
    }

    private void member() {
        open("/account");
        page.fill("[name=username]", "player-" + page.viewportSize().width);
        page.fill("[name=password]", "a long password");
        page.press("[name=password]", "Enter");
        check("recovery-code", ".recovery-code");
        page.keyboard().press("Escape");
        check("member", "[name=currentPassword]");
    }

    private void crossword() {
        visit("/crossword");
        String game = player.start("/crossword-games", Map.of());
        Puzzle puzzle = oracle.puzzle(game);
        player.post(game + "/moves", Oracle.cells(puzzle, puzzle.words().subList(0, 3)))
                .expect(200);
        visit("/crossword/" + Oracle.idOf(game));
        page.click("button:has(.icon-invite)");
        check("shared-crossword", "dialog .qr");
        page.keyboard().press("Escape");
        oracle.solveCrossword(player, game);
        check("crossword-result", ".result");
    }

    private void descent() {
        visit("/descent");
        String run = player.start("/runs", Map.of("mode", "descent"));
        String rune = Oracle.clearFloor(player, run)
                .game()
                .at("/runeShop/offers/0/rune")
                .asString();
        oracle.setGold(run, 100);
        player.post(run + "/runes", Map.of("rune", rune)).expect(200);
        open("/run/" + Oracle.idOf(run));
        check("rune-shop", "dialog .rune-offers");
        player.post(run + "/next-floor").expect(200);
        check("descent-floor", "button.runes");
        player.post(run + "/end").expect(200);
    }

    private void run() {
        visit("/run");
        String run = player.start("/runs", Map.of());
        Oracle.clearFloor(player, run);
        open("/run/" + Oracle.idOf(run));
        check("shop", "dialog .offers");
        player.post(run + "/next-floor").expect(200);
        Oracle.move(player, run, "reveal", new Tile(4, 4));
        List<Tile> monsters = oracle.hiddenTiles(run, true);
        Oracle.move(player, run, "flag", monsters.get(0));
        Oracle.move(player, run, "flag", oracle.hiddenTiles(run, false).get(0));
        check("floor", ".tile.flag");
        player.post(run + "/end").expect(200);
        check("run-result", ".result");
    }

    private void hurdle() {
        visit("/hurdle");
        String session = player.start("/hurdle-sessions", Map.of("language", "en"));
        oracle.solveHurdle(player, session);
        oracle.miss(player, session);
        visit("/hurdle/" + Oracle.idOf(session));
        player.post(session + "/end").expect(200);
        check("hurdle-result", ".result");
    }

    private void constructor() {
        visit("/construct");
        String draft = player.start(
                "/crossword-drafts", "{'content': {'grid': ['CAT#', 'a...', 'b...', '#..#'], 'exclude': ['OWL']}}");
        open("/construct/" + Oracle.idOf(draft));
        check("constructor", ".suggestions button");
        for (int panel = 1; panel < 4; panel++) {
            page.locator(".workbench .choice input").nth(panel).check();
            check("constructor-" + panel, ".panel > *");
        }
    }

    /** Gives the puzzle's id. */
    private String ownPuzzle() {
        visit("/make");
        page.fill("textarea", "planet; It circles a star\ncomet; It has a tail\nmeteor; A shooting star\nH2O; Water");
        page.click("form:has(textarea) .primary");
        check("draft", ".preview .cell");
        page.click("form .primary");
        page.waitForURL("**/puzzle/*");
        String id = page.url().substring(page.url().lastIndexOf('/') + 1);
        Stream.of("/correct/", "/print/", "/puzzle/").forEach(route -> visit(route + id));
        return id;
    }

    private void together(String puzzleId) {
        JsonNode group = player.post("/groups", Map.of("name", "Year 5", "nickname", "Ms Lee"))
                .expect(201);
        String groupId = group.path("id").asString();
        String challenge = player.start(
                "/challenges",
                Map.of("game", "crossword", "title", "Space", "groupId", groupId, "crosswordId", puzzleId));
        Client pupil = server.guest();
        pupil.post("/groups/join", Map.of("code", group.path("joinCode").asString(), "nickname", "Tom"))
                .expect(200);
        oracle.solveCrossword(pupil, pupil.start("/crossword-games", Map.of("challengeId", Oracle.idOf(challenge))));
        Stream.of("/groups", "/join", "/coop", "/new-challenge", challenge, "/groups/" + groupId)
                .forEach(this::visit);
        page.click("button:has(.icon-zoom)");
        check("projector", ".projected .qr");
        Stream.of("results", "members", "leaders").forEach(tab -> visit("/groups/" + groupId + "?tab=" + tab));
    }

    private void console() {
        String puzzleId = player.read("/crosswords/titles").at("/items/0/id").asString();
        player.post("/reports", Map.of("crosswordId", puzzleId, "wordIndex", 0, "reason", "It is not true"))
                .expect(201);
        server.operator()
                .send(
                        "PUT",
                        "/admin/dailies/%s/crossword"
                                .formatted(TestServer.clock().today().plusYears(1)),
                        Map.of("crosswordId", puzzleId, "language", "en"))
                .expect(200);
        String me = "/players/" + playerId();
        site += "admin";
        expectFailedRequests("403");
        open("/players");
        check("console", "[name=token]");
        page.fill("[name=token]", TestServer.ADMIN_TOKEN);
        page.keyboard().press("Enter");
        page.waitForSelector("nav");
        visit("/dailies?daily=mini-" + player.read("/me").path("language").asString() + "&date="
                + TestServer.clock().today());
        Stream.of("/players", me, "/reports", "/embed", "/names", "/usage", "/audit", "/calendar")
                .forEach(this::visit);
        page.locator(".rows .actions button").first().click();
        check("proof", "dialog .proof");
        page.keyboard().press("Escape");
        page.locator(".rows .actions button").nth(1).click();
        check("correct-daily", "dialog .correction");
        server.operator().send("DELETE", "/admin/crosswords/" + puzzleId, null).expect(204);
    }

    private void visit(String route) {
        open(route);
        check(route.replaceAll("[0-9a-f-]{36}", "id").replaceAll("\\W", "-"), "main:not([inert]) h1");
    }

    private void check(String screen, String readyAt) {
        page.waitForSelector(readyAt);
        inspector.inspect(page, screen);
    }
}
