package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import dev.gridhall.run.rules.Floor;
import dev.gridhall.run.rules.FloorConstants;
import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.Oracle;
import java.util.List;
import java.util.Map;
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
        expect(".offer:has-text('Healing potion') .why-not").hasText("Your lives are full.");
        button("Stout heart").click();
        expect("dialog .status").containsText("4/4");
        String[] figures = page.locator("dialog dd").allTextContents().toArray(String[]::new);
        reload();
        expect("dialog").containsText("Bought");
        expect("dialog dd").hasCount(2);
        expect("dialog dd").hasText(figures);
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

    @Test
    void aLostRunKeepsItsFlagsAndMarksTheWrongOnes() {
        firstVisit(desktop(), "/run");
        start();
        move(() -> page.keyboard().press("Space"));
        List<Tile> monsters = oracle.hiddenTiles(run, true);
        Tile safe = oracle.hiddenTiles(run, false).get(0);
        move(() -> flag(monsters.get(0)));
        move(() -> flag(safe));
        monsters.stream().skip(1).limit(3).forEach(monster -> page.click(at(monster)));
        expect(".result").isVisible();
        reload();
        expect(at(monsters.get(0))).hasClass("tile flag");
        expect(at(safe)).hasClass("tile wrong-flag");
    }

    @Test
    void aMonsterThatWasPeekedAtIsAsSafeAsAFlag() {
        firstVisit(desktop(), "/run");
        start();
        Oracle.clearFloor(otherDevice(), run);
        otherDevice().post(run + "/purchases", Map.of("item", "peek")).expect(200);
        otherDevice().post(run + "/next-floor").expect(200);
        expect("h1").hasText("Floor 2");
        move(() -> page.keyboard().press("Space"));
        Tile monster = oracle.hiddenTiles(run, true).get(0);
        page.getByLabel("Peek").check();
        page.click(at(monster));
        expect(at(monster)).hasClass("tile danger");

        page.click(at(monster));
        flag(monster);
        page.click(at(monster));
        move(() -> flag(oracle.hiddenTiles(run, true).get(1)));
        page.waitForCondition(() -> flagsOnServer() == 2);
        assertThat(otherDevice().read(run).path("lives").asInt()).isEqualTo(3);
    }

    @Test
    void flagsPlacedOfflineShowAtOnceAndAreSentLater() {
        firstVisit(desktop(), "/run");
        start();
        expectFailedRequests("ERR_FAILED");
        page.route("**/moves", Route::abort);
        List.of(new Tile(0, 0), new Tile(0, 1), new Tile(0, 2), new Tile(0, 0)).forEach(this::flag);
        expect(".tile.flag").hasCount(2);
        assertThat(flagsOnServer()).isZero();

        page.unroute("**/moves");
        page.waitForCondition(
                () -> otherDevice().read(run).at("/board/0").asString().startsWith("#FF#"));
        expect(".tile.flag").hasCount(2);
    }

    @Test
    void flagsPlacedOfflineOutlastTheTab() {
        Page closing = firstVisit(desktop(), "/run");
        start();
        cutOffTheTab();
        List.of(new Tile(0, 0), new Tile(0, 1), new Tile(0, 2), new Tile(0, 0)).forEach(this::flag);
        expect(".tile.flag").hasCount(2);
        String address = page.url();
        on(closing.context().newPage());
        closing.close();

        page.navigate(address);

        expect(".tile.flag").hasCount(2);
        awaitLettersSaved();
        assertThat(otherDevice().read(run).at("/board/0").asString()).startsWith("#FF#");
    }

    @Test
    @AsShipped
    void whatHasJustAppearedIgnoresASecondTap() {
        firstVisit(phone(), "/run");
        guardAgainstSecondTaps();
        start();
        Tile last = allButTheLastTile();
        // The page has just appeared too, and stopping the animations now would keep it deaf.
        page.locator(at(last)).tap(new Locator.TapOptions().setTrial(true));
        stopTheClock();
        CDPSession animations = page.context().newCDPSession(page);

        setSpeed(animations, 0);
        page.tap(at(last));
        tapAt(".offer:has-text('Shield')");
        tapAt("dialog .primary");
        setSpeed(animations, 1);
        page.locator("dialog .primary").tap(new Locator.TapOptions().setTrial(true));
        assertThat(otherDevice().read(run).path("shields").asInt()).isZero();

        setSpeed(animations, 0);
        tapAt("dialog .primary");
        expect("h1").hasText("Floor 2");
        tapAt(at(new Tile(4, 4)));
        setSpeed(animations, 1);
        page.getByLabel("Flag", new Page.GetByLabelOptions().setExact(true)).tap();
        move(() -> page.tap(at(new Tile(0, 0))));
        expect(".tile.open").hasCount(0);
    }

    @Test
    @AsShipped
    void aDoubleTapOnTheOverviewOnlyZoomsIn() {
        firstVisit(phone(), "/run");
        start();
        descendTo(22);
        reload();
        guardAgainstSecondTaps();
        button("See the whole floor").tap();
        stopTheClock();
        CDPSession animations = page.context().newCDPSession(page);
        setSpeed(animations, 0);

        tapAt(at(new Tile(10, 15)));
        expect(".overview").hasCount(0);
        tapAt(at(new Tile(10, 14)));

        setSpeed(animations, 1);
        page.getByLabel("Flag", new Page.GetByLabelOptions().setExact(true)).tap();
        move(() -> page.tap(at(new Tile(10, 15))));
        expect(".tile.open").hasCount(0);
    }

    @Test
    void theRussianShopFitsASmallPhoneEitherWayUp() {
        firstVisit(phone().setViewportSize(320, 568).setLocale("ru-RU"), "/run");
        page.click("main .primary");
        run = gameOnScreen("/runs");
        Oracle.clearFloor(otherDevice(), run);
        otherDevice().post(run + "/purchases", Map.of("item", "peek")).expect(200);
        reload();

        expect("dialog").containsText("Куплено");
        assertThat(
                        page.evaluate(
                                "[...document.querySelectorAll('dialog, .offer, .offer .grow')].filter(each => each.scrollWidth > each.clientWidth).length"))
                .isEqualTo(0);
        page.setViewportSize(568, 320);
        expect("dialog .primary").isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
    }

    @Test
    void aSecondPressOfTheKeyDoesNotSkipTheShop() {
        firstVisit(desktop(), "/run");
        guardAgainstSecondTaps();
        start();
        Tile last = allButTheLastTile();
        stopTheClock();
        page.press(at(last), "Enter");
        expect("dialog .primary").isFocused();
        page.keyboard().press("Enter");
        assertThat(page.isVisible("dialog .offers")).isTrue();
    }

    /** So that a slow machine cannot turn a double tap into two taps. */
    private void stopTheClock() {
        page.evaluate("""
                () => {
                  const now = performance.now();
                  performance.now = () => now;
                  Object.defineProperty(Event.prototype, 'timeStamp', { value: now });
                }""");
    }

    /** Opens tiles from another device until one is left, starting afresh when an opening takes the last with it. */
    private Tile allButTheLastTile() {
        Oracle.move(otherDevice(), run, "reveal", new Tile(4, 4));
        List<Tile> safe = oracle.hiddenTiles(run, false);
        for (; safe.size() > 1; safe = oracle.hiddenTiles(run, false)) {
            Oracle.move(otherDevice(), run, "reveal", safe.get(0));
        }
        if (safe.isEmpty()) {
            run = otherDevice().start("/runs", Map.of());
            open("/run/" + Oracle.idOf(run));
            return allButTheLastTile();
        }
        expect(".tile.hidden").hasCount(oracle.hiddenTiles(run, true).size() + 1);
        return safe.get(0);
    }

    /** Unlike Playwright's own tap, it does not wait until the element can be pressed. */
    private void tapAt(String selector) {
        BoundingBox box = page.locator(selector).boundingBox();
        page.touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
    }

    private static void setSpeed(CDPSession animations, int rate) {
        animations.send(
                "Animation.setPlaybackRate",
                JsonParser.parseString("{playbackRate: " + rate + "}").getAsJsonObject());
    }

    private void flag(Tile tile) {
        page.click(at(tile), new Page.ClickOptions().setButton(MouseButton.RIGHT));
    }

    private long flagsOnServer() {
        return otherDevice()
                .read(run)
                .path("board")
                .toString()
                .chars()
                .filter(symbol -> symbol == 'F')
                .count();
    }

    private void start() {
        button("Play").click();
        run = gameOnScreen("/runs");
    }

    /** Chords where a number borders a hidden safe tile, and reveals the tiles that monsters wall in. */
    private void flagEveryMonsterAndChord() {
        for (Tile monster : oracle.hiddenTiles(run, true)) {
            move(() -> flag(monster));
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
                .sql(
                        "update run_game set version = version + 1, floor_number = ?, board = repeat(left(board, 1), ?) where id = ?")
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
