package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HurdleBrowserTest extends BrowserTest {

    private static final String FIGURES = ".stage .figures dd";

    private String session;

    @Test
    @AsShipped
    void aSolveShowsItsPointsThenClearsThenBringsTheAutomaticGuess() {
        firstVisit(desktop(), "/hurdle");
        start();
        String target = oracle.target(session).toUpperCase(Locale.ROOT);
        recordScenes();
        guess(target);

        expect(".message .good").hasText(target + ": +175 points");
        expect(FIGURES).hasText(new String[] {"2", "1", "175"});
        assertThat(scenes()).containsExactly("none 1", "solved 1", "clearing 1", "arriving 1", "none 2");
        assertThat(page.textContent(".guess.auto").replaceAll("\\s", "")).isEqualTo(target);
        expect(".guess.auto [data-mark]").hasCount(5);
        assertThat(page.evaluate("getComputedStyle(document.querySelector('.guess.auto'), '::before').content"))
                .isEqualTo("\"Played for you: your last answer\"");
        expect(".solved-words").containsText(target);
        assertThat(page.locator(".solved-words .definitions li").count()).isPositive();
    }

    @Test
    @AsShipped
    void isPlayedToASummaryAndRestartedWhileNoAnimationEverEnds() {
        firstVisit(desktop(), "/hurdle");
        start();
        page.evaluate("window.setTimeout = () => 0");
        guess(oracle.target(session));
        expect(".hurdle-board").hasAttribute("data-motion", "solved");

        for (int rows = 2; rows <= 4; rows++) {
            guess(oracle.wrongWord(session));
            expect(".guess:has([data-mark])").hasCount(rows);
        }
        expect(".answer > b").hasText(oracle.target(session).toUpperCase(Locale.ROOT));
        expect(".result dd").hasText(new String[] {"1", "175"});
        button("Play again").click();
        expect(FIGURES).hasText(new String[] {"1", "0", "0"});
    }

    @Test
    void reducedMotionGoesStraightToTheNextHurdleOnAPhone() {
        firstVisit(phone().setReducedMotion(ReducedMotion.REDUCE), "/hurdle");
        start();
        recordScenes();
        for (char letter : oracle.target(session).toUpperCase(Locale.ROOT).toCharArray()) {
            page.tap(".key:text-is('" + letter + "')");
        }
        button("Enter").tap();
        expect(".message .good").containsText("+175");
        assertThat(scenes()).containsExactly("none 1", "none 2");
        expect(".keyboard").isInViewport();
        expectNoSidewaysScroll();
    }

    @Test
    void aRefusedWordIsExplainedInThePlayersLanguage() {
        firstVisit(desktop().setLocale("ru"), "/hurdle");
        expectFailedRequests("422");
        button("Играть").click();
        gameOnScreen("/hurdle-sessions");
        expect(".message").hasText("Только существительные");
        guess("qqqqq");
        expect(".message .bad").hasText("В словаре нет такого существительного");
        expect(".guess:has([data-mark])").hasCount(0);
    }

    @Test
    void aGuessWhoseReplyIsLostIsRetriedWithItsKeyAndCountsOnce() {
        firstVisit(desktop(), "/hurdle");
        start();
        expectFailedRequests("ERR_FAILED");
        List<String> keys = new ArrayList<>();
        page.onRequest(request -> keys.add(request.headers().get("idempotency-key")));
        page.route(
                "**/guesses",
                route -> {
                    route.fetch();
                    route.abort();
                },
                new Page.RouteOptions().setTimes(1));

        guess(oracle.wrongWord(session));
        page.keyboard().type("ab");
        expect(".guess:has([data-mark])").hasCount(1);
        expect(".typing .filled").hasCount(2);
        assertThat(keys.stream().filter(Objects::nonNull)).hasSize(2).containsOnly(keys.get(0));
        assertThat(otherDevice().read(session).path("attemptsRemaining").asInt())
                .isEqualTo(3);
    }

    @Test
    void sixGuessesOfCommonWordsFitASmallPhoneAndHaveTheirOwnStatistics() {
        firstVisit(phone().setViewportSize(320, 568), "/hurdle");
        page.selectOption("[name=maxGuesses]", "6");
        page.check("[name=vocabulary]");
        start();

        expect(".guess").hasCount(6);
        expect(".game-bar").containsText("6 guesses · Common words");
        expect(".guess:last-child").isInViewport(new IsInViewportOptions().setRatio(1));
        assertThat(page.locator(".guess").last().boundingBox().y
                        + page.locator(".guess").last().boundingBox().height)
                .isLessThan(page.locator(".keyboard").boundingBox().y);
        button("End game").tap();
        confirm();
        button("Play again").tap();
        expect(".game:not(.ended) .guess").hasCount(6);

        open("/stats");
        expect("[name=rules]").hasText("6 guesses · Common words");
    }

    @Test
    void definitionsThatFailToLoadCanBeAskedForAgain() {
        firstVisit(desktop(), "/hurdle");
        start();
        expectFailedRequests("404");
        page.route("**/hurdles*", route -> route.fulfill(new Route.FulfillOptions().setStatus(404)));

        guess(oracle.target(session));
        expect(".solved-words").containsText("The definitions did not load.");
        page.unroute("**/hurdles*");
        button("Try again").click();

        expect(".solved-words h3").hasCount(1);
        expect(".solved-words .link").hasCount(0);
    }

    @Test
    void hardModeNamesTheLetterAndTheRule() {
        firstVisit(desktop(), "/hurdle");
        expectFailedRequests("422");
        page.check("[name=hardMode]");
        start();
        oracle.setTarget(session, "STEEL");
        reload();
        gameOnScreen("/hurdle-sessions");
        guess("sense");
        expect(".guess:has([data-mark])").hasCount(1);

        expectRefusal("crane", "Letter 1 must be S");
        expectRefusal("salty", "The guess must contain E 2 times");
        guess("sleek");
        expect(".guess:has([data-mark])").hasCount(2);
        expectRefusal("sheep", "The guess must contain L");
    }

    @ParameterizedTest
    @CsvSource({"568, 320", "844, 390"})
    void isPlayedOnAPhoneTurnedSideways(int width, int height) {
        firstVisit(phone().setViewportSize(width, height), "/hurdle");
        start();
        for (String part : List.of(".hurdle-board", ".keyboard", ".game-bar")) {
            expect(part).isInViewport(new IsInViewportOptions().setRatio(1));
        }
        assertThat(page.locator(".guess .letter").first().boundingBox().height).isGreaterThan(35);
        expectNoSidewaysScroll();

        button("End game").tap();
        confirm();
        expect(".result").isInViewport();
    }

    private void expectRefusal(String word, String message) {
        guess(word);
        expect(".message .bad").hasText(message);
        word.chars().forEach(letter -> page.keyboard().press("Backspace"));
    }

    private void start() {
        button("Play").click();
        session = gameOnScreen("/hurdle-sessions");
    }

    private void guess(String word) {
        page.keyboard().type(word + "\n");
    }

    /** Notes each step of the board with the hurdle number shown beside it, so that no test races an animation. */
    private void recordScenes() {
        page.evaluate("""
                () => {
                  const scenes = (window.scenes = []);
                  const note = () => {
                    const { motion } = document.querySelector('.hurdle-board').dataset;
                    const scene = `${motion} ${document.querySelector('.figures dd').textContent.trim()}`;
                    if (scenes.at(-1) !== scene) scenes.push(scene);
                  };
                  note();
                  new MutationObserver(note).observe(document.body, { subtree: true, attributes: true, childList: true });
                }""");
    }

    private List<String> scenes() {
        return List.of(page.evaluate("scenes.join()").toString().split(","));
    }
}
