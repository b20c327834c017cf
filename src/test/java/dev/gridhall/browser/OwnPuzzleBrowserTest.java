package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.gridhall.crossword.formats.PuzzleFiles;
import dev.gridhall.crossword.formats.grid.ClueText;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Square;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Puzzles from files as they are drawn, corrected and printed. */
class OwnPuzzleBrowserTest extends BrowserTest {

    private static final String THEMED = """
            {"title": "Themed", "dimensions": {"width": 3, "height": 3},
             "puzzle": [[10, {"style": {"highlight": true}}, 20], [0, "#", 0], [30, 0, {"style": {"mark": {"BR": "40"}}}]],
             "solution": [["S", ["U", "O"], "N"], ["K", "#", "E"], ["Y", "ES", "T"]],
             "clues": {"Across": [["10-20", "Star, or boy"], ["30-40", "H<sub>2</sub>O froth"]],
                       "Down": [["10-30", "Blu"], ["20-40", "Mesh"]]}}""";

    @Test
    void aFilesLabelsShadingAndOtherAnswersArePlayed() {
        upload(phone(), THEMED);
        button("Play").click();

        expect(".clue-text").containsText("10-20 Across · 3 squares");
        expect(".cell.shaded").hasAttribute("data-square", "0,1");
        expect("[data-square='2,0']").hasAttribute("data-number", "30");
        expect("[data-square='2,2'] .corner").hasText("40");
        expect(".clue-lists").containsText("30-40H₂O froth");
        page.keyboard().type("son");
        expect(".game-bar").containsText("1/4 solved");
    }

    @Test
    void theAuthorCorrectsAClueUnderTheSameLink() {
        String id = upload(phone(), THEMED);
        page.getByText("Correct clues").click();
        Locator sky = page.locator("fieldset:has-text('SKY')");
        sky.getByLabel("Clue").fill("Blue <b>above</b>");
        sky.getByLabel("Hint").fill("Look up");
        page.getByLabel("Title").fill("Ring");
        expectNoSidewaysScroll();
        page.click("form .primary");
        expect("h1").hasText("Ring");
        assertThat(otherDevice().get("/crosswords/" + id + "/answers").text()).contains("Look up");

        firstVisit(desktop(), "/puzzle/" + id);
        expect("a:text('Correct clues')").hasCount(0);
        button("Play").click();
        expect(".clue-lists").containsText("Blue <b>above</b>");
    }

    @Test
    void answersArePrintedForTheAuthorOnly() {
        String id = upload(desktop(), THEMED);
        page.click("a:text('Print')");
        expect(".sheet").containsText("Star, or boy");
        expect(".sheet [data-square='2,1']").hasText("");
        page.getByLabel("With answers").check();
        expect(".sheet [data-square='2,1']").hasText("ES");
        assertThat(pagesOn("A4")).isOne();

        firstVisit(phone(), "/print/" + id);
        expectFailedRequests("403");
        page.getByLabel("With answers").click();
        expect(".notice").containsText("finish the puzzle first");
        expect(".sheet [data-square='2,1']").hasText("");
        expectNoSidewaysScroll();
    }

    @Test
    void aLargePuzzleShrinksToOnePageWhileItCanBeRead() {
        open("/print/" + upload(desktop(), lattice(21, "A clue of the length that newspapers like")));
        expect(".sheet-clues p").hasCount(144);
        assertThat(List.of(pagesOn("A4"), pagesOn("Letter"))).containsOnly(1L);
        assertThat(page.locator(".sheet-clues").evaluate("clues => clues.scrollWidth - clues.clientWidth"))
                .isEqualTo(0);

        open("/print/" + upload(desktop(), lattice(21, "A very long clue. ".repeat(16))));
        expect(".callout").containsText("run on");
        assertThat(pagesOn("A4")).isGreaterThan(1);
    }

    /** A grid whose every seventh diagonal is blocks, with the same clue for each word. */
    private static String lattice(int size, String clue) {
        Map<Square, Cell> cells = new HashMap<>();
        Grid.squares(size, size).stream()
                .filter(square -> (square.row() + square.col()) % 7 != 0)
                .forEach(square -> cells.put(square, Cell.of("A")));
        Grid grid = new Grid(size, size, cells);
        Puzzle puzzle = grid.toPuzzle(
                grid.runs().stream().map(ClueText.plain(clue)::wordAt).toList(), Credits.NONE);
        return new String(PuzzleFiles.toIpuz(puzzle), StandardCharsets.UTF_8);
    }

    /** Gives the puzzle's id, with its page on screen. */
    private String upload(NewContextOptions device, String ipuz) {
        firstVisit(device, "/make");
        page.setInputFiles("[type=file]", new FilePayload("own.ipuz", "", ipuz.getBytes(StandardCharsets.UTF_8)));
        button("Upload").click();
        page.waitForSelector("main:not([inert]) a:text('Print')");
        return page.url().substring(page.url().lastIndexOf('/') + 1);
    }

    private long pagesOn(String paper) {
        String pdf = new String(page.pdf(new Page.PdfOptions().setFormat(paper)), StandardCharsets.ISO_8859_1);
        return Pattern.compile("/Type /Page\\b").matcher(pdf).results().count();
    }
}
