package dev.gridhall.crossword.rules;

import dev.gridhall.language.Alphabet;
import dev.gridhall.language.Letters;
import dev.gridhall.refusal.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A crossword's grid with its answers and clues. The constructor validates it, so every instance is playable.
 *
 * @param cells row by row; null where there is no square to fill
 * @param words the clued words; a word's position in this list is its word index
 * @param alphabet decides which letters solve a cell
 */
public record Puzzle(
        int rows, int cols, List<@Nullable Cell> cells, List<Word> words, Credits credits, Alphabet alphabet) {

    public static final int MAX_SIZE = 50;

    public Puzzle {
        requireSize(rows, cols);
        if (cells.size() != rows * cols) {
            throw new IllegalArgumentException(cells.size() + " cells for a grid of " + rows + " by " + cols);
        }
        cells = Collections.unmodifiableList(new ArrayList<>(cells));
        words = List.copyOf(words);
        PuzzleCheck.check(rows, cols, cells, words);
    }

    public Puzzle(int rows, int cols, List<@Nullable Cell> cells, List<Word> words, Credits credits) {
        this(rows, cols, cells, words, credits, Alphabet.asWritten());
    }

    public static Puzzle of(int rows, int cols, Map<Square, Cell> filled, List<Word> words, Credits credits) {
        requireSize(rows, cols);
        List<@Nullable Cell> cells = new ArrayList<>(rows * cols);
        for (int index = 0; index < rows * cols; index++) {
            cells.add(filled.get(new Square(index / cols, index % cols)));
        }
        return new Puzzle(rows, cols, cells, words, credits);
    }

    /** Refuses an impossible size. A file's reader calls this before it allocates the grid. */
    public static void requireSize(int rows, int cols) {
        if (rows < 1 || cols < 1) {
            throw Reason.INVALID_PUZZLE.because("The grid has %d rows and %d columns.".formatted(rows, cols));
        }
        if (rows > MAX_SIZE || cols > MAX_SIZE) {
            throw Reason.PUZZLE_TOO_LARGE
                    .because("The grid has %d rows and %d columns; the limit is %d of each."
                            .formatted(rows, cols, MAX_SIZE))
                    .atMost(MAX_SIZE);
        }
    }

    public Puzzle credited(Credits newCredits) {
        return new Puzzle(rows, cols, cells, words, newCredits, alphabet);
    }

    public Puzzle in(Alphabet newAlphabet) {
        return new Puzzle(rows, cols, cells, words, credits, newAlphabet);
    }

    /** Concatenates the answers of all cells, row by row. */
    public String letters() {
        return cells.stream().filter(Objects::nonNull).map(Cell::answer).collect(Collectors.joining());
    }

    public Puzzle reworded(List<Word> newWords) {
        return new Puzzle(rows, cols, cells, newWords, credits, alphabet);
    }

    /** The cell at a square, or null for a block or a square off the grid. */
    public @Nullable Cell cellAt(Square square) {
        boolean inside = square.row() >= 0 && square.row() < rows && square.col() >= 0 && square.col() < cols;
        return inside ? cells.get(indexOf(square)) : null;
    }

    public int indexOf(Square square) {
        return square.row() * cols + square.col();
    }

    public String answerOf(Word word) {
        return word.squares().stream()
                .map(square -> Objects.requireNonNull(cellAt(square)).answer())
                .collect(Collectors.joining());
    }

    /** The answers row by row, with an empty string for a block. */
    public List<List<String>> solution() {
        return inRows(
                cells.stream().map(cell -> cell == null ? "" : cell.answer()).toList());
    }

    /** Splits a flat list with one value for each cell into the grid's rows. */
    public <T extends @Nullable Object> List<List<T>> inRows(List<T> values) {
        List<List<T>> grid = new ArrayList<>(rows);
        for (int row = 0; row < rows; row++) {
            grid.add(values.subList(row * cols, (row + 1) * cols));
        }
        return grid;
    }

    /** Counts the characters in the puzzle's clues, hints, labels, corner marks and alternative answers. */
    public int textLength() {
        Stream<String> inWords = words.stream()
                .flatMap(word ->
                        Stream.of(word.clue(), Objects.toString(word.hint(), ""), Objects.toString(word.label(), "")));
        Stream<String> inCells = cells.stream()
                .filter(Objects::nonNull)
                .map(cell -> cell.label() + cell.mark() + String.join("", cell.alternatives()));
        return Stream.concat(inWords, inCells).mapToInt(String::length).sum();
    }

    public boolean hasRebus() {
        return cells.stream()
                .anyMatch(cell -> cell != null
                        && cell.hasAnswer(answer -> Letters.split(answer).size() > 1));
    }

    boolean hasSymbols() {
        return cells.stream().anyMatch(cell -> cell != null && cell.hasAnswer(answer -> !Letters.isAlphabetic(answer)));
    }
}
