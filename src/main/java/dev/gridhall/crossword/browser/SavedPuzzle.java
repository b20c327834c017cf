package dev.gridhall.crossword.browser;

import dev.gridhall.crossword.formats.grid.FileText;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.formats.text.Answers;
import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.crossword.rules.Word;
import dev.gridhall.language.Letters;
import dev.gridhall.platform.text.PlainText;
import dev.gridhall.refusal.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reads the crossword of a browser's save, which holds each answer twice: in the grid and in the list of words. */
final class SavedPuzzle {

    private static final int MAX_WORD_LENGTH = Puzzle.MAX_SIZE * Cell.MAX_LETTERS;

    private SavedPuzzle() {}

    static Puzzle read(SaveField crossword) {
        Grid grid = grid(crossword.get("grid"));
        List<Word> words = new ArrayList<>();
        Set<Slot> taken = new TreeSet<>(Slot.READING_ORDER);
        for (SaveField field : crossword.get("words").elements()) {
            Word word = word(field.required(), grid);
            if (!taken.add(Slot.of(word))) {
                throw field.refuse(
                        "starts at %s, as an earlier word in the same direction does".formatted(word.start()));
            }
            words.add(word);
        }
        if (words.isEmpty()) {
            throw crossword.get("words").refuse("is empty");
        }
        Set<Square> stray = new TreeSet<>(grid.cells().keySet());
        stray.removeAll(squaresOf(words));
        if (!stray.isEmpty()) {
            throw crossword
                    .get("grid")
                    .refuse("has a letter at %s that belongs to no word"
                            .formatted(stray.iterator().next()));
        }
        return grid.toPuzzle(words, Credits.NONE);
    }

    static Set<Square> squaresOf(List<Word> words) {
        return words.stream().flatMap(word -> word.squares().stream()).collect(Collectors.toCollection(HashSet::new));
    }

    /** The cells of a grid of the given size, row by row. */
    static List<SaveField> cells(SaveField grid, int rows, int cols) {
        if (grid.elements().size() != rows) {
            throw grid.refuse("has %d rows, not %d".formatted(grid.elements().size(), rows));
        }
        List<SaveField> cells = new ArrayList<>();
        for (SaveField row : grid.elements()) {
            if (row.elements().size() != cols) {
                throw row.refuse("has %d cells, not %d".formatted(row.elements().size(), cols));
            }
            cells.addAll(row.elements());
        }
        return cells;
    }

    /** Reads a grid cell's letter in normalized form; empty for a block or an unfilled cell. */
    static String letter(SaveField cell) {
        return Letters.normalize(PlainText.unspaced(cell.text(Cell.MAX_LETTERS)));
    }

    private static Grid grid(SaveField field) {
        int rows = field.elements().size();
        int cols = rows == 0 ? 0 : field.elements().get(0).elements().size();
        if (cols == 0) {
            throw field.refuse("has no cells in its first row");
        }
        Puzzle.requireSize(rows, cols);
        List<SaveField> fields = cells(field, rows, cols);
        Map<Square, Cell> cells = new HashMap<>();
        for (Square square : Grid.squares(rows, cols)) {
            String letter = letter(fields.get(square.row() * cols + square.col()));
            if (!letter.isEmpty()) {
                cells.put(square, Cell.of(letter));
            }
        }
        return new Grid(rows, cols, cells);
    }

    private static Word word(SaveField field, Grid grid) {
        Square start = new Square(
                field.get("startRow").wholeNumber(0, grid.rows() - 1),
                field.get("startCol").wholeNumber(0, grid.cols() - 1));
        Direction direction = direction(field.get("direction"));
        int length = cellsTaken(field, grid, start, direction);
        SaveField stated = field.get("length");
        if (!stated.isAbsent() && stated.wholeNumber(1, Puzzle.MAX_SIZE) != length) {
            throw stated.refuse("is %s, but the word at %s takes %d cells".formatted(stated.node(), start, length));
        }
        String clue = field.get("clue").required().text(FileText.MAX_CLUE_LENGTH);
        String hint = field.get("hint").text(FileText.MAX_CLUE_LENGTH);
        return new Word(start, direction, length, clue, PlainText.orNull(hint), null);
    }

    /** Counts the cells that a word takes. A cell may hold several letters, and a hyphen may or may not take one. */
    private static int cellsTaken(SaveField field, Grid grid, Square start, Direction direction) {
        String typed = field.get("word").required().text(MAX_WORD_LENGTH);
        String rest = Letters.fold(Letters.normalize(typed));
        int length = 0;
        while (!rest.isEmpty()) {
            Square square = start.step(direction, length);
            Cell cell = grid.cells().get(square);
            String expected = Letters.split(rest.substring(0, Math.min(rest.length(), Cell.MAX_LETTERS)))
                    .get(0);
            if (cell != null && rest.startsWith(Letters.fold(cell.answer()))) {
                rest = rest.substring(cell.answer().length());
                length++;
            } else if (Answers.withoutSeparators(expected).isEmpty()) {
                rest = rest.substring(expected.length());
            } else {
                throw Reason.INVALID_SAVE
                        .because("%s, %s, needs %s at %s, but the grid has %s there."
                                .formatted(
                                        field.path(),
                                        PlainText.quote(typed),
                                        expected,
                                        square,
                                        cell == null ? "no cell" : cell.answer()))
                        .inField(field.path())
                        .atSquare(square.row(), square.col());
            }
        }
        if (length == 0) {
            throw field.get("word").refuse("has no letters");
        }
        return length;
    }

    private static Direction direction(SaveField field) {
        return switch (field.text(MAX_WORD_LENGTH).toLowerCase(Locale.ROOT)) {
            case "horizontal", "across" -> Direction.HORIZONTAL;
            case "vertical", "down" -> Direction.VERTICAL;
            default -> throw field.mustBe("horizontal or vertical");
        };
    }
}
