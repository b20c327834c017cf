package dev.gridhall.browser;

import com.microsoft.playwright.Route;
import dev.gridhall.support.Client;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LeaderboardBrowserTest extends BrowserTest {

    private static final String HURDLE_BOARD = "/leaderboards?game=hurdle&period=weekly&language=en";

    private final List<Client> placed = new ArrayList<>();

    @AfterEach
    void clearTheBoard() {
        placed.forEach(BrowserTest::leaveTheBoards);
    }

    @Test
    void aBoardThatCannotBeReadShowsAnErrorAndARetryInPlaceOfTheOldRows() {
        takePlace(server.guest(), 1);
        firstVisit(desktop(), HURDLE_BOARD);
        expect(".rows").isVisible();
        expectFailedRequests("500");
        page.route(
                "**/leaderboards/**",
                route -> route.fulfill(
                        new Route.FulfillOptions().setStatus(500).setBody("{\"code\": \"internal-error\"}")));
        page.getByLabel("All time").check();
        expect(".failure").isVisible();
        expect(".rows").hasCount(0);

        page.unrouteAll();
        button("Try again").click();
        expect(".rows").isVisible();
        expect(".failure").hasCount(0);
    }

    @Test
    void aPlayerWithNoPlaceIsLedToAGameAndOneFarDownFindsTheWayBackUp() {
        for (int rival = 0; rival < 4; rival++) {
            takePlace(server.guest(), 2);
        }
        firstVisit(desktop(), "/");
        page.route(
                "**/leaderboards/**",
                route -> route.resume(
                        new Route.ResumeOptions().setUrl(route.request().url() + "&limit=2")));
        open(HURDLE_BOARD);
        expect("main").containsText("You have no place here yet");
        page.click("main a.primary");
        expect("h1").hasText("Hurdle");

        takePlace(otherDevice(), 1);
        open(HURDLE_BOARD);
        button("Players near me").click();
        button("Back to the top").click();
        expect(".rows li:first-child .rank").hasText(Pattern.compile("^1$"));
    }

    private void takePlace(Client player, int hurdles) {
        placed.add(player);
        String session = player.start("/hurdle-sessions", Map.of());
        for (int solved = 0; solved < hurdles; solved++) {
            oracle.solveHurdle(player, session);
        }
        player.post(session + "/end").expect(200);
    }
}
