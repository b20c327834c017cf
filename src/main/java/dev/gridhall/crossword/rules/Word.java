package dev.gridhall.crossword.rules;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A clued run of cells.
 *
 * @param length in cells
 * @param linkedTo for a later part of a linked clue, the index of its first part
 */
public record Word(
        Square start,
        Direction direction,
        int length,
        String clue,
        @Nullable String hint,
        @Nullable Integer linkedTo) {

    public List<Square> squares() {
        return IntStream.range(0, length)
                .mapToObj(steps -> start.step(direction, steps))
                .toList();
    }
}
