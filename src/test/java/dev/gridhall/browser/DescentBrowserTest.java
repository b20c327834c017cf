package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.BoundingBox;
import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.Oracle;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class DescentBrowserTest extends BrowserTest {

    @Test
    void theHomePagesDailyExplainsAHitAndIsWon() {
        firstVisit(phone(), "/");
        page.tap(".daily[data-game=descent] button");
        String run = gameOnScreen("/runs");
        expect("h1").hasText("Floor 1 of 10");
        BoundingBox board = page.locator(".run-board").boundingBox();

        Tile monster = oracle.hiddenTiles(run, true).get(0);
        page.tap("[data-square='" + monster.row() + "," + monster.col() + "']");

        expect(".run-note").containsText("was safe.");
        expect("[data-proof=number]").not().hasCount(0);
        assertThat(page.locator(".run-board").boundingBox().y).isEqualTo(board.y);
        page.tap("[data-proof=safe]");
        expect("[data-proof]").hasCount(0);
        expect(".stage .status").containsText("2/3");

        oracle.winDescent(otherDevice(), run);
        expect(".result").containsText("You conquered the Descent!");
        link("See the leaderboard").tap();
        expect("main").containsText("1 hit");
        leaveTheBoards(otherDevice());
    }

    @Test
    void aSmallPhoneShowsTheClockAndKeepsTheLastProofInSight() {
        firstVisit(phone().setViewportSize(320, 568), "/descent");
        button("Play").tap();
        String run = gameOnScreen("/runs");
        Instant start = Instant.parse(otherDevice().read(run).path("startTime").asString());
        page.clock().setFixedTime(start.plusSeconds(65).toEpochMilli());
        expect("[role=timer]").hasText("1:05");

        List<Tile> monsters = oracle.hiddenTiles(run, true);
        monsters.subList(0, 2).forEach(monster -> Oracle.move(otherDevice(), run, "reveal", monster));
        expect(".stage .status").containsText("1/3");
        page.tap(
                "[data-square='" + monsters.get(2).row() + "," + monsters.get(2).col() + "']");

        expect(".result").isFocused();
        expect(".run-board").isInViewport(new IsInViewportOptions().setRatio(1));
        expect(".run-note").isInViewport();
        expect("#headline").isInViewport();
        expect("[role=timer]").hasCount(0);
        leaveTheBoards(otherDevice());
    }

    @Test
    void aFourthRuneTakesThePlaceOfOneThatIsHeld() {
        firstVisit(desktop(), "/descent");
        button("Play").click();
        String run = gameOnScreen("/runs");
        Oracle.clearFloor(otherDevice(), run);
        oracle.setGold(run, 1000);
        reload();
        List<String> first = page.locator(".rune-offers b").allTextContents();
        for (int offer = 0; offer < 3; offer++) {
            page.locator(".rune-offers button").nth(offer).click();
            expect("dialog .runes span").hasCount(offer + 1);
        }

        button("Show other runes").click();
        expect(".rune-offers").not().containsText("Yours");
        String fourth = page.textContent(".rune-offers b");
        page.click(".rune-offers button");
        expect("dialog .callout").containsText("give up for " + fourth);
        expect("dialog .big-score").isHidden();
        page.click(".rune-offers b:text-is('" + first.get(1) + "')");

        expect("dialog .runes").containsText(fourth);
        assertThat(page.locator("dialog .runes span").allTextContents())
                .containsExactlyInAnyOrder(first.get(0), first.get(2), fourth);
    }

    @Test
    void theDailysFirstFloorOffersTheRules() {
        firstVisit(phone().setViewportSize(320, 568), "/");
        page.tap(".daily[data-game=descent] button");
        expect(".run-note button").isInViewport();

        button("How to play").tap();

        expect("dialog li").hasCount(5);
        expect("dialog").containsText("You never need to guess.");
    }
}
