package dev.gridhall.crossword.rules;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The squares of one word, before it has a clue. */
public record Slot(Square start, Direction direction, int length) {

    /** Orders slots by start square, then across before down. Length is ignored, as such slots share a clue number. */
    public static final Comparator<Slot> READING_ORDER =
            Comparator.comparing(Slot::start).thenComparing(Slot::direction);

    public static Slot of(Word word) {
        return new Slot(word.start(), word.direction(), word.length());
    }

    /** Lists the slots of a puzzle's words, in reading order. */
    public static List<Slot> allOf(Puzzle puzzle) {
        return puzzle.words().stream().map(Slot::of).sorted(READING_ORDER).toList();
    }

    public Square end() {
        return start.step(direction, length - 1);
    }

    public List<Square> squares() {
        return IntStream.range(0, length)
                .mapToObj(steps -> start.step(direction, steps))
                .toList();
    }
}
