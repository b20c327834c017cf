package dev.gridhall.crossword.browser;

import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.crossword.rules.Penalty;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.crossword.rules.Word;
import dev.gridhall.platform.EnumNames;
import dev.gridhall.platform.text.PlainText;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Imports and exports the saved game that browsers keep in localStorage. */
public final class BrowserSaves {

    private static final String STORAGE_KEY = "umnyaut_current_game_state";
    private static final int MAX_NAME_LENGTH = 100;

    /** Formats an instant as JavaScript's Date.toISOString() does: always with milliseconds. */
    private static final DateTimeFormatter BROWSER_TIME =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    private BrowserSaves() {}

    /**
     * Parses a saved game, keeping its order of words, since its penalties refer to words by index. Only the grid and
     * the words are required; older saves lack any of the rest.
     */
    public static BrowserGame read(byte[] json) {
        SaveField save = SaveField.root(json, STORAGE_KEY);
        SaveField crossword = save.get("crosswordData").required();
        Puzzle puzzle = SavedPuzzle.read(crossword);
        return new BrowserGame(
                PlainText.orNull(crossword.get("id").id()),
                puzzle,
                Objects.requireNonNullElse(crossword.get("difficulty").difficulty(), Difficulty.MEDIUM),
                PlainText.orNull(crossword.get("category").text(MAX_NAME_LENGTH)),
                letters(save.get("userGrid"), puzzle),
                (long) save.get("timer").seconds(),
                penalties(save.get("wordPenalties"), puzzle.words().size()),
                save.get("savedAt").instant(ZoneOffset.UTC));
    }

    private static List<String> letters(SaveField grid, Puzzle puzzle) {
        if (grid.isAbsent() || grid.elements().isEmpty()) {
            return Collections.nCopies(puzzle.cells().size(), "");
        }
        List<String> letters = new ArrayList<>();
        for (SaveField cell : SavedPuzzle.cells(grid, puzzle.rows(), puzzle.cols())) {
            String letter = SavedPuzzle.letter(cell);
            if (!letter.isEmpty() && puzzle.cells().get(letters.size()) == null) {
                throw cell.refuse("holds a letter, but the grid has a block there");
            }
            letters.add(letter);
        }
        return letters;
    }

    private static List<Penalty> penalties(SaveField field, int wordCount) {
        List<Penalty> penalties = new ArrayList<>(Collections.nCopies(wordCount, Penalty.NONE));
        // JSON.stringify turns a Map into {}, whatever it held.
        if (field.isAbsent() || (field.node().isObject() && field.node().isEmpty())) {
            return penalties;
        }
        for (SaveField element : field.elements()) {
            if (!element.node().isArray() || element.node().size() != 2) {
                throw element.mustBe("a pair [wordIndex, {hint, letters}]");
            }
            SaveField word = element.elements().get(0);
            int index = word.wholeNumber(0, Integer.MAX_VALUE);
            if (index >= wordCount) {
                throw word.refuse(
                        "is a penalty for word %d, but the words count from 0 to %d".formatted(index, wordCount - 1));
            }
            SaveField hints = element.elements().get(1).required();
            Penalty earlier = penalties.get(index);
            penalties.set(
                    index,
                    new Penalty(
                            hints.get("hint").flag() || earlier.hint(),
                            hints.get("letters").flag() || earlier.letters()));
        }
        return penalties;
    }

    /** Exports a game without circles, bars, links or credits. Given letters become typed; cells in no word, blocks. */
    public static BrowserSave write(BrowserGame game) {
        Puzzle puzzle = game.puzzle();
        Set<Square> inWords = SavedPuzzle.squaresOf(puzzle.words());
        BrowserSave.Crossword crossword = new BrowserSave.Crossword(
                Objects.requireNonNullElse(game.browserId(), ""),
                Grid.map(
                        puzzle,
                        square -> inWords.contains(square)
                                ? cellAt(puzzle, square).answer()
                                : ""),
                puzzle.words().stream().map(word -> placed(puzzle, word)).toList(),
                EnumNames.of(game.difficulty()),
                Objects.requireNonNullElse(game.category(), ""),
                new BrowserSave.Metadata(
                        puzzle.words().size(), new BrowserSave.GridSize(puzzle.rows(), puzzle.cols()), 0, 1));
        Instant savedAt = game.savedAt();
        return new BrowserSave(
                crossword,
                Grid.map(puzzle, square -> inWords.contains(square) ? typed(game, square) : ""),
                game.timerSeconds(),
                WordPenalty.of(game.penalties()),
                savedAt == null ? null : BROWSER_TIME.format(savedAt));
    }

    private static BrowserSave.PlacedWord placed(Puzzle puzzle, Word word) {
        return new BrowserSave.PlacedWord(
                puzzle.answerOf(word),
                word.clue(),
                Objects.requireNonNullElse(word.hint(), ""),
                word.start().row(),
                word.start().col(),
                EnumNames.of(word.direction()),
                word.length());
    }

    private static String typed(BrowserGame game, Square square) {
        Cell cell = cellAt(game.puzzle(), square);
        return cell.given() ? cell.answer() : game.letters().get(game.puzzle().indexOf(square));
    }

    private static Cell cellAt(Puzzle puzzle, Square square) {
        return Objects.requireNonNull(puzzle.cellAt(square));
    }
}
