package dev.gridhall.crossword.formats.grid;

import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.crossword.rules.Word;
import dev.gridhall.refusal.Reason;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A grid without clues, and the words that its blocks and bars imply. */
public record Grid(int rows, int cols, Map<Square, Cell> cells) {

    public static Grid of(Puzzle puzzle) {
        Map<Square, Cell> cells = new HashMap<>();
        for (Square square : squares(puzzle.rows(), puzzle.cols())) {
            Cell cell = puzzle.cellAt(square);
            if (cell != null) {
                cells.put(square, cell);
            }
        }
        return new Grid(puzzle.rows(), puzzle.cols(), cells);
    }

    /** Parses a grid's width or height. {@code subject} names that dimension in an error message. */
    public static int side(String written, String subject) {
        String size = written.strip();
        if (!size.matches("\\d+")) {
            throw Reason.INVALID_PUZZLE.because(subject + " must be a whole number of cells.");
        }
        if (!size.matches("\\d{1,9}")) {
            throw Reason.PUZZLE_TOO_LARGE
                    .because("%s is past the limit of %d.".formatted(subject, Puzzle.MAX_SIZE))
                    .atMost(Puzzle.MAX_SIZE);
        }
        return Integer.parseInt(size);
    }

    /** Lists every square of a grid of the given size, in reading order. */
    public static List<Square> squares(int rows, int cols) {
        return IntStream.range(0, rows * cols)
                .mapToObj(index -> new Square(index / cols, index % cols))
                .toList();
    }

    /** Maps each square of the puzzle to a value, and returns the values as a list of rows. */
    public static <T> List<List<T>> map(Puzzle puzzle, Function<Square, T> value) {
        return IntStream.range(0, puzzle.rows())
                .mapToObj(row -> IntStream.range(0, puzzle.cols())
                        .mapToObj(col -> value.apply(new Square(row, col)))
                        .toList())
                .toList();
    }

    public Grid withEach(BiFunction<Square, Cell, Cell> change) {
        Map<Square, Cell> changed = new HashMap<>(cells);
        changed.replaceAll(change);
        return new Grid(rows, cols, changed);
    }

    /** The grid with the usual clue numbers as its labels. */
    public Grid numbered() {
        return numbered(runs());
    }

    public Grid numbered(Collection<Slot> inReadingOrder) {
        Map<Square, String> numbers = new HashMap<>();
        inReadingOrder.forEach(slot -> numbers.putIfAbsent(slot.start(), Integer.toString(numbers.size() + 1)));
        return withEach((square, cell) -> cell.labelled(numbers.getOrDefault(square, ""), cell.mark()));
    }

    /** The label printed in a square, or an empty string if it has none. */
    public String labelAt(Square square) {
        Cell cell = cells.get(square);
        return cell == null ? "" : cell.label();
    }

    public boolean isLabelled(Square square) {
        return !labelAt(square).isEmpty();
    }

    /** Whether a word that holds this square goes on to the next one. */
    public boolean continues(Square square, Direction direction) {
        Cell next = cells.get(square.step(direction, 1));
        return cells.containsKey(square)
                && next != null
                && !(direction == Direction.HORIZONTAL ? next.barLeft() : next.barAbove());
    }

    public boolean startsRun(Square square, Direction direction) {
        return continues(square, direction) && !continues(square.step(direction, -1), direction);
    }

    /** The run of cells from a square up to the next block, bar or edge. */
    public Slot runFrom(Square start, Direction direction) {
        int length = 1;
        while (continues(start.step(direction, length - 1), direction)) {
            length++;
        }
        return new Slot(start, direction, length);
    }

    /** Every run of two or more cells, in reading order. */
    public List<Slot> runs() {
        List<Slot> runs = new ArrayList<>();
        for (Square square : squares(rows, cols)) {
            for (Direction direction : Direction.values()) {
                if (startsRun(square, direction)) {
                    runs.add(runFrom(square, direction));
                }
            }
        }
        return runs;
    }

    /** Refuses a grid whose solution is missing, incomplete or only a placeholder. */
    public void requireAnswers() {
        // A contest puzzle is published with an X in every cell.
        if (cells.values().stream().allMatch(cell -> cell.answer().matches("[-?_*□X]?"))) {
            throw Reason.NO_SOLUTION.because(
                    "The file has no answers in its grid, so it cannot be checked or scored. Export it with the solution.");
        }
        for (Square square : squares(rows, cols)) {
            Cell cell = cells.get(square);
            if (cell != null && cell.answer().isEmpty()) {
                throw Reason.NO_SOLUTION
                        .because("The solution has no answer at %s. Fill the whole grid and export it again."
                                .formatted(square))
                        .atSquare(square.row(), square.col());
            }
        }
    }

    /** Builds the puzzle, keeping the cells' labels only if they differ from the standard clue numbers. */
    public Puzzle toPuzzle(List<Word> words, Credits credits) {
        boolean usual = equals(
                numbered(words.stream().map(Slot::of).sorted(Slot.READING_ORDER).toList()));
        return Puzzle.of(rows, cols, usual ? numbered(List.of()).cells : cells, words, credits);
    }
}
