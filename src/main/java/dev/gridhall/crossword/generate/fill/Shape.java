package dev.gridhall.crossword.generate.fill;

import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.language.Letters;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A grid to be filled: its blocks, the letters that it has already, and the slots that the blocks leave. */
public final class Shape {

    private static final String BLOCK = "#";
    private static final String EMPTY = ".";

    private final List<List<String>> rows;
    private final List<Slot> slots = new ArrayList<>();

    private Shape(List<List<String>> rows) {
        this.rows = rows;
        for (Direction direction : Direction.values()) {
            for (int row = 0; row < height(); row++) {
                for (int col = 0; col < width(); col++) {
                    addSlotAt(new Square(row, col), direction);
                }
            }
        }
    }

    /** Reads rows of equal length, where {@code #} is a block, {@code .} an empty square and anything else a letter. */
    public static Shape of(List<String> rows) {
        return new Shape(rows.stream().map(Letters::split).toList());
    }

    public int height() {
        return rows.size();
    }

    public int width() {
        return rows.get(0).size();
    }

    /** Lists the across slots and then the down slots, each in the order of their clue numbers. */
    public List<Slot> slots() {
        return List.copyOf(slots);
    }

    public boolean holds(Square square) {
        return square.row() >= 0 && square.row() < height() && square.col() >= 0 && square.col() < width();
    }

    public boolean isEmpty(Square square) {
        return at(square).equals(EMPTY);
    }

    public boolean isFull(Slot slot) {
        return slot.squares().stream().noneMatch(this::isEmpty);
    }

    /** The slot's letters, with a dot for each empty square. */
    public String patternOf(Slot slot) {
        return slot.squares().stream().map(this::at).collect(Collectors.joining());
    }

    /** Draws the rows, with these letters written into the empty squares. */
    public List<String> rowsWith(Map<Square, String> letters) {
        return IntStream.range(0, height())
                .mapToObj(row -> IntStream.range(0, width())
                        .mapToObj(col -> new Square(row, col))
                        .map(square -> isEmpty(square) ? letters.getOrDefault(square, EMPTY) : at(square))
                        .collect(Collectors.joining()))
                .toList();
    }

    @Override
    public String toString() {
        return String.join("\n", rowsWith(Map.of()));
    }

    String at(Square square) {
        return holds(square) ? rows.get(square.row()).get(square.col()) : BLOCK;
    }

    /** A square with blocks on all sides gets a slot of its own, so that a fill reports it and does not skip it. */
    private void addSlotAt(Square start, Direction direction) {
        int length = 0;
        while (!isBlock(start.step(direction, length))) {
            length++;
        }
        boolean walledIn = length == 1
                && direction == Direction.HORIZONTAL
                && isBlock(start.step(Direction.VERTICAL, -1))
                && isBlock(start.step(Direction.VERTICAL, 1));
        if (isBlock(start.step(direction, -1)) && (length > 1 || walledIn)) {
            slots.add(new Slot(start, direction, length));
        }
    }

    private boolean isBlock(Square square) {
        return at(square).equals(BLOCK);
    }
}
