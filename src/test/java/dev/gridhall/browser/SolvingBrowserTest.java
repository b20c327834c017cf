package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import dev.gridhall.support.Client;
import dev.gridhall.support.SunAndSky;
import dev.gridhall.support.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolvingBrowserTest extends BrowserTest {
    private static final String GAMES = "/crossword-games";

    private String game;

    @Test
    void pencilCheckAndRevealShowOnTheGridAndInTheResult() {
        play();
        page.keyboard().press("F2");
        page.keyboard().type("sun");
        page.keyboard().press("F2");
        page.keyboard().press("Enter");
        page.keyboard().press("ArrowDown");
        page.keyboard().type("q");
        useTool("Check or reveal", "Check", "Word");
        expect(".notice").hasText("1 letter is wrong.");
        page.click("[data-square='2,0']");
        button("Check or reveal").click();
        expect("dialog [aria-labelledby=tool-check] button:disabled").hasText("Square");
        page.click("dialog [aria-labelledby=tool-reveal] button:has-text('Square')");
        expect(".cell.revealed").hasText("Y");

        reload();
        expect(".cell.pencil").hasCount(3);
        expect(".cell.wrong").hasText("Q");
        expect(".cell.solved").hasCount(0);
        page.click("[data-square='1,0']");
        page.keyboard().type("kz");
        expect(".cell.wrong").hasCount(0);
        expect(".cell.revealed").hasText("Y");
        button("Ink them in").click();

        expect(".result").containsText("2 words checked · 1 square revealed");
        expectPartsToMultiplyToTheScore();
        open("/stats");
        expect(".rows").containsText("2 words checked · 1 square revealed");
    }

    @Test
    void withoutConfirmationOnlyAFullGridIsJudgedInRussianToo() {
        firstVisit(phone().setLocale("ru-RU"), "/puzzle/" + SunAndSky.madeBy(server.guest()));
        page.getByLabel("Не подтверждать слова").check();
        button("Играть").tap();
        game = gameOnScreen(GAMES);

        page.keyboard().type("sun\nsk");
        expect(".game-bar").containsText("Клеток: 4/5");
        expect(".cell.solved, .full-grid").hasCount(0);
        page.keyboard().type("i");
        expect(".full-grid").hasText("Сетка заполнена, но где-то есть ошибка.");
        useTool("Проверить или открыть", "Проверить", "Всю сетку");
        expect(".cell.wrong").hasText("I");
        page.tap(".key:text-is('Y')");

        expect(".result").containsText("проверено 2 слова");
    }

    @Test
    void aRevealedPuzzleSaysThatItsScoreIsTheMinimum() {
        play();
        useTool("Check or reveal", "Reveal", "Word");
        expect(".cell.solved").hasCount(3);
        page.keyboard().press("Enter");
        useTool("Check or reveal", "Reveal", "Word");

        expect(".ledger").containsText(Pattern.compile("−100%.*Raised to the minimum\\s*50", Pattern.DOTALL));
    }

    @Test
    void thePartsMultiplyToTheScoreWhenTwoDecimalsWouldNot() {
        firstVisit(desktop(), "/");
        Client player = otherDevice();
        // One perfect game in four makes the accuracy 1.075.
        for (int solved = 0; solved < 4; solved++) {
            game = player.start(GAMES, "{'difficulty': 'hard'}");
            if (solved > 0) {
                player.post(game + "/hints", "{'wordIndex': 0, 'type': 'letters'}")
                        .expect(200);
            }
            oracle.solveCrossword(player, game).expect(200);
        }
        open(game.replace(GAMES, "/crossword"));

        expect(".ledger").containsText("×1.075");
        expectPartsToMultiplyToTheScore();
    }

    @Test
    void lettersTypedOfflineOutlastTheTabUnlessAnotherDeviceHasWrittenSince() {
        play();
        Client elsewhere = otherDevice();
        cutOffTheTab();
        page.keyboard().type("sxn");
        button("Pencil").click();
        page.click("[data-square='2,0']");
        page.keyboard().type("y");
        BrowserContext device = page.context();
        page.close();
        SunAndSky.play(elsewhere, game, "write", "01U").expect(200);

        on(device.newPage());
        open(game.replace(GAMES, "/crossword"));

        expect(".cell.solved").hasText(new String[] {"S", "U", "N"});
        awaitLettersSaved();
        assertThat(elsewhere.read(game).path("markedCells").toString())
                .isEqualTo("[{\"row\":2,\"col\":0,\"value\":\"Y\",\"pencil\":true}]");
    }

    @Test
    void theBackArrowPausesAndTheDailySaysThatItsBoardCountsPauses() {
        firstVisit(phone(), "/");
        open(otherDevice().start(GAMES, "{'daily': 'today'}").replace(GAMES, "/crossword"));
        game = gameOnScreen(GAMES);
        page.keyboard().type("qqq");
        page.tap(".game-bar a");

        expect(".notice").containsText("pauses included");
        assertThat(otherDevice().read(game).path("paused").asBoolean()).isTrue();
        page.goBack();
        expect(".paused").containsText("The daily board counts your time from start to finish, pauses included.");
        button("Resume").tap();
        expect(".cell:has-text('Q')").hasCount(3);
    }

    @Test
    void theLargestGeneratedPuzzleIsPlayableOnAPhoneSideways() {
        firstVisit(phone().setViewportSize(667, 340).setLocale("ru-RU"), "/");
        open(otherDevice().start(GAMES, "{'difficulty': 'hard'}").replace(GAMES, "/crossword"));
        page.tap(".key:text-is('Щ')");

        expect(".cell:has-text('Щ')").isInViewport();
        expectOnOneScreen(".board-area", ".game-bar", ".clue-strip", ".hints", ".keyboard");
        assertThat(page.locator(".board-area").boundingBox().height).isGreaterThan(300);
    }

    @ParameterizedTest
    @CsvSource({"en, 360, 640", "ru, 320, 568", "ru, 640, 320"})
    void aMiniIsOneScreenOnAPhoneAndIsTypedStraightThrough(String language, int width, int height) {
        firstVisit(phone().setViewportSize(width, height).setLocale(language), "/");
        game = otherDevice().start(GAMES, Map.of("style", "mini", "language", language));
        open(game.replace(GAMES, "/crossword"));
        String letters = oracle.puzzle(game).solution().stream()
                .flatMap(List::stream)
                .collect(Collectors.joining())
                .replace('Ё', 'Е');
        String last = letters.substring(letters.length() - 1);
        String mistake =
                page.locator(".key:not(:text-is('%s'))".formatted(last)).first().innerText();
        (letters.substring(0, letters.length() - 1) + mistake)
                .chars()
                .forEach(letter -> page.tap(".key:text-is('%c')".formatted(letter)));

        expectOnOneScreen(".full-grid", ".crossword-grid", ".clue-strip", ".hints", ".keyboard");
        assertThat(page.evaluate("document.documentElement.scrollHeight")).isEqualTo(height);
        assertThat(page.locator(".cell").first().boundingBox().width).isGreaterThan(28);
        page.tap(".key:text-is('%s')".formatted(last));
        expect(".result .ledger").isVisible();
    }

    @ParameterizedTest
    @CsvSource({"320, 568", "640, 320"})
    void saturdaysLargerMiniIsOneScreenOnAPhoneToo(int width, int height) {
        TestServer.clock().startFreshWeek();
        TestServer.clock().advance(Duration.ofDays(5));
        firstVisit(phone().setViewportSize(width, height), "/");
        open(otherDevice().start(GAMES, "{'style': 'mini', 'daily': 'today'}").replace(GAMES, "/crossword"));

        expect(".crossword-grid > *").hasCount(49);
        expectOnOneScreen(".crossword-grid", ".clue-strip", ".hints", ".keyboard");
        assertThat(page.locator(".cell").first().boundingBox().width).isGreaterThan(28);
    }

    @Test
    void backspaceAfterAMinisWordGoesBackIntoIt() {
        firstVisit(desktop(), "/");
        game = otherDevice().start(GAMES, "{'style': 'mini'}");
        open(game.replace(GAMES, "/crossword"));
        int length = page.locator(".cell.lit").count();

        page.keyboard().type("q".repeat(length));
        expect(".cell.lit:has-text('Q')").hasCount(0);
        page.keyboard().press("Backspace");
        expect(".cell.lit:has-text('Q')").hasCount(length - 1);
    }

    private void play() {
        firstVisit(desktop(), "/puzzle/" + SunAndSky.madeBy(server.guest()));
        button("Play").click();
        game = gameOnScreen(GAMES);
    }

    private void useTool(String opener, String tool, String scope) {
        button(opener).click();
        page.click("dialog section:has(h3:text-is('%s')) button:has-text('%s')".formatted(tool, scope));
    }

    private void expectPartsToMultiplyToTheScore() {
        List<Double> parts = page.locator(".ledger dd").allInnerTexts().subList(0, 4).stream()
                .map(part -> Double.valueOf(part.replaceAll("[^\\d.]", "")))
                .toList();
        long product = Math.round(parts.get(0) * (1 - parts.get(1) / 100) * parts.get(2) * parts.get(3));
        assertThat(otherDevice().read(game).at("/completion/score").asLong()).isEqualTo(product);
        // A ranked game leads with its standing, and has this score in the ledger.
        String shown = page.locator(".big-score b, .ledger div:has-text('toward your level') dd")
                .last()
                .innerText();
        assertThat(shown.replace(",", "")).isEqualTo(Long.toString(product));
    }

    private void expectOnOneScreen(String... parts) {
        for (String part : parts) {
            expect(part).isInViewport(new IsInViewportOptions().setRatio(0.99));
        }
        expectNoSidewaysScroll();
    }
}
