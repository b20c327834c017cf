package dev.gridhall.browser;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Word;
import dev.gridhall.support.Oracle;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class CrosswordBrowserTest extends BrowserTest {

    private static final String GAMES = "/crossword-games";

    private String game;
    private Puzzle puzzle;

    @Test
    @AsShipped
    void isPlayedToAScoreWithHintsAPauseAndAReload() {
        firstVisit(desktop(), "/crossword");
        page.getByLabel("Easy").check();
        button("Animals").click();
        awaitGame();

        expect(".hints").containsText("Hint −10%");
        button("Letters −25%").click();
        expect(".hint-letters").isVisible();
        page.keyboard().press("Escape");
        expect(".clue-lists").hasCount(0);
        button("Resume").click();

        type(puzzle.words().get(0));
        expect(".game-bar").containsText("1/8 solved");
        reload();
        expect(".cell.solved").hasCount(puzzle.words().get(0).length());
        puzzle.words().forEach(this::type);

        expect(".result .ledger").containsText("Speed bonus");
        int score = otherDevice().read(game).at("/completion/score").asInt();
        expect(".big-score b")
                .hasText(otherDevice().read(game).at("/standing/score").asString());
        expect(".ledger div:has-text('Points toward your level') dd").hasText(Integer.toString(score));
        open("/stats");
        expect(".rows").containsText(score + " points");
        open("/leaderboards?game=crossword&period=weekly");
        expect(".mine").isVisible();
    }

    @Test
    void arrowsMoveAndSpaceTurns() {
        importPuzzle("""
                {"kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 2, "height": 2},
                 "puzzle": [[{"cell": 1, "style": {"shapebg": "circle"}}, 2], [3, 0]],
                 "solution": [["A", "T"], ["N", "ONE"]],
                 "clues": {"Across": [[1, "By"], [3, "Not any"]], "Down": [[1, "One"], [2, "Pitch"]]}}""");
        expect(".cell.circled").hasCount(1);
        expect(".clue-text").containsText("1 Across");
        page.keyboard().press("Space");
        expect(".clue-text").containsText("1 Down");
        page.keyboard().type("an");
        page.keyboard().press("ArrowRight");
        expect(".clue-text").containsText("3 Across");
        page.keyboard().press("ArrowRight");
        page.keyboard().press("Insert");
        page.keyboard().type("one\n");
        expect(".game-bar").containsText("2/4 solved");
        page.keyboard().press("Enter");
        page.keyboard().press("Shift+Enter");
        page.keyboard().type("at");
        expect(".result").containsText("Solved without a hint");
    }

    @Test
    void lettersTypedWhileAWordIsBeingSolvedAreKeptUnlessTheyFallOnIt() {
        startDaily();
        List<Route> held = new ArrayList<>();
        AtomicBoolean holdNext = new AtomicBoolean();
        // The route is set early, because a key press can overtake the start of interception in a busy browser.
        page.route("**/moves", route -> {
            if (holdNext.getAndSet(false)) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        Word first = puzzle.words().get(0);
        String answer = puzzle.answerOf(first);
        select(first);
        page.keyboard().type(answer.substring(0, answer.length() - 1));
        awaitLettersSaved();
        holdNext.set(true);
        page.keyboard().type(answer.substring(answer.length() - 1));
        page.waitForCondition(() -> !held.isEmpty());

        puzzle.words().forEach(this::type);
        select(first);
        page.keyboard().type("QQ");
        held.get(0).resume();

        expect(".result").containsText("Solved without a hint");
    }

    @Test
    void aWordSolvedOnAnotherDeviceCostsNoOtherLetters() {
        startDaily();
        expectFailedRequests("422");
        // With its event stream held up, this device does not know.
        page.route("**/events", route -> {});
        reload();
        Word first = puzzle.words().get(0);
        otherDevice()
                .post(game + "/moves", Oracle.cells(puzzle, List.of(first)))
                .expect(200);
        select(first);
        page.keyboard().type("QQ");
        puzzle.words().stream().skip(1).forEach(this::type);
        expect(".result").containsText("Solved without a hint");
    }

    @Test
    void lettersThatNeverLeftSurviveAReload() {
        startDaily();
        expectFailedRequests("ERR_FAILED");
        page.route("**/moves", Route::abort);
        type(puzzle.words().get(0));
        expect(".notice").containsText("Trying again");
        page.navigate("about:blank");
        page.unrouteAll();
        page.goBack();
        expect(".game-bar").containsText("1/" + puzzle.words().size() + " solved");
    }

    @Test
    void isPlayedInRussianOnAPhoneKeyboard() {
        firstVisit(phone().setLocale("ru-RU"), "/");
        expect("h1").hasText("Задания дня");
        page.tap(".daily[data-game=crossword] button");
        awaitGame();
        Word word = puzzle.words().get(0);
        select(word);
        for (char letter : puzzle.answerOf(word).replace('Ё', 'Е').toCharArray()) {
            page.tap(".key:text-is('" + letter + "')");
        }
        expect(".cell.solved").hasCount(word.length());
        expectNoSidewaysScroll();

        button("Завершить игру").tap();
        confirm();
        expect(".result").containsText("Вот ответы");
    }

    @Test
    void ownWordsAreSharedByLinkAndShownAsText() {
        String markup = "<img src=x onerror=alert(1)>";
        firstVisit(desktop(), "/make");
        page.fill("textarea", "planet; It circles a star\ncomet; " + markup + "\nzzz; A snore");
        button("Build the crossword").click();
        expect(".callout").containsText("ZZZ");
        expect("main img").hasCount(0);
        page.getByLabel("Title").fill(markup);
        button("Save the crossword").click();
        String link = page.inputValue("input[readonly]");

        firstVisit(desktop(), link.substring(link.indexOf('#') + 1));
        button("Play").click();
        awaitGame();
        expect("h1").hasText(markup);
        expect(".clue-lists").containsText(markup);
        expect("main img").hasCount(0);
    }

    private void importPuzzle(String ipuz) {
        firstVisit(desktop(), "/make");
        page.setInputFiles("[type=file]", new FilePayload("tiny.ipuz", "", ipuz.getBytes(StandardCharsets.UTF_8)));
        button("Upload").click();
        button("Play").click();
        awaitGame();
    }

    private void startDaily() {
        firstVisit(desktop(), "/");
        page.click(".daily[data-game=crossword] button");
        awaitGame();
    }

    private void awaitGame() {
        game = gameOnScreen(GAMES);
        puzzle = oracle.puzzle(game);
    }

    private void type(Word word) {
        type(puzzle, word);
    }
}
