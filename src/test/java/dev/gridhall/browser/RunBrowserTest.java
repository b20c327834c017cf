package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import dev.gridhall.run.rules.Floor;
import dev.gridhall.run.rules.FloorConstants;
import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.Oracle;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RunBrowserTest extends BrowserTest {

    private String run;

    @Test
    void aFloorIsClearedThenTheShopThenTheRunIsLost() {
        firstVisit(desktop(), "/run");
        start();
        move(() -> page.keyboard().press("Space"));
        flagEveryMonsterAndChord();

        expect("dialog .big-score").containsText("+10");
        button("Stout heart").click();
        expect("dialog .status").containsText("4/4");
        reload();
        expect("dialog").containsText("Bought");
        page.click("dialog .primary");
        expect("h1").hasText("Floor 2");

        move(() -> page.keyboard().press("Enter"));
        oracle.hiddenTiles(run, true).stream().limit(4).forEach(monster -> page.click(at(monster)));
        expect(".result").containsText("The monsters got you");
        expect(".result dd").hasText(new String[] {
            "1", otherDevice().read(run).path("goldEarned").asString()
        });
    }

    @Test
    void theKeyboardMovesAndFlags() {
        firstVisit(desktop(), "/run");
        start();
        page.keyboard().press("ArrowUp");
        page.keyboard().press("ArrowLeft");
        page.keyboard().press("f");
        expect(".tile.flag").hasAttribute("data-square", "3,3");
        page.keyboard().press("f");
        expect(".tile.flag").hasCount(0);
    }

    @Test
    void theLargestFloorIsPlayedOnAPhone() {
        firstVisit(phone(), "/run");
        start();
        descendTo(22);
        reload();
        expect(".tile").hasCount(20 * 30);
        expectNoSidewaysScroll();

        Tile corner = new Tile(19, 29);
        button("See the whole floor").tap();
        expect(at(corner)).isInViewport();
        page.tap(at(corner));
        BoundingBox box = page.locator(at(corner)).boundingBox();
        assertThat(box.width).isGreaterThanOrEqualTo(30);
        expect(".tile.open").hasCount(0);

        CDPSession touch = page.context().newCDPSession(page);
        touch(touch, "touchStart", "{x: " + (box.x + 10) + ", y: " + (box.y + 10) + "}");
        expect(at(corner)).hasClass(Pattern.compile("flag"));
        touch(touch, "touchEnd", "");
        move(() -> page.tap(at(new Tile(15, 25))));
        expect(at(new Tile(15, 25))).hasClass(Pattern.compile("open"));
        expect(".status").isInViewport();
    }

    private void start() {
        button("Play").click();
        run = gameOnScreen("/runs");
    }

    /** Chords where a number borders a hidden safe tile, and reveals the tiles that monsters wall in. */
    private void flagEveryMonsterAndChord() {
        for (Tile monster : oracle.hiddenTiles(run, true)) {
            move(() -> page.click(at(monster), new Page.ClickOptions().setButton(MouseButton.RIGHT)));
        }
        while (otherDevice().read(run).path("phase").asString().equals("playing")) {
            Tile safe = oracle.hiddenTiles(run, false).get(0);
            Tile number = new Tile(safe.row() - 1, safe.col());
            Tile pressed = page.locator(at(number) + ".open").count() == 1 ? number : safe;
            move(() -> page.click(at(pressed)));
            assertThat(oracle.hiddenTiles(run, false)).doesNotContain(safe);
        }
    }

    /** Stretches the untouched first board: playing the floors between would take thousands of moves. */
    private void descendTo(int floor) {
        Floor size = FloorConstants.STANDARD.floorConfig(floor);
        server.jdbc()
                .sql("update run_game set floor_number = ?, board = repeat(left(board, 1), ?) where id = ?")
                .params(floor, size.rows() * size.cols(), Oracle.idOf(run))
                .update();
    }

    private void move(Runnable gesture) {
        page.waitForResponse("**/moves", gesture).finished();
        page.evaluate("new Promise(requestAnimationFrame)");
    }

    private static void touch(CDPSession session, String type, String point) {
        session.send(
                "Input.dispatchTouchEvent",
                JsonParser.parseString("{type: " + type + ", touchPoints: [" + point + "]}")
                        .getAsJsonObject());
    }

    private static String at(Tile tile) {
        return "[data-square='" + tile.row() + "," + tile.col() + "']";
    }
}
