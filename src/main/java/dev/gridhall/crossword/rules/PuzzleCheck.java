package dev.gridhall.crossword.rules;

import dev.gridhall.refusal.Reason;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What every puzzle must satisfy to be playable. */
final class PuzzleCheck {

    private PuzzleCheck() {}

    static void check(int rows, int cols, List<@Nullable Cell> cells, List<Word> words) {
        if (words.isEmpty()) {
            throw Reason.NOT_A_CROSSWORD.because("The puzzle has no across or down words.");
        }
        for (int index = 0; index < cells.size(); index++) {
            Cell cell = cells.get(index);
            if (cell != null && cell.hasAnswer(answer -> !Cell.canHold(answer))) {
                throw Reason.INVALID_PUZZLE
                        .because("The answer at %s must be 1 to %d visible characters."
                                .formatted(new Square(index / cols, index % cols), Cell.MAX_LETTERS))
                        .atSquare(index / cols, index % cols);
            }
        }
        Set<Slot> taken = new HashSet<>();
        boolean somethingToFill = false;
        for (Word word : words) {
            require(word.length() >= 1 && word.length() <= Puzzle.MAX_SIZE, word, "has an impossible length");
            require(taken.add(new Slot(word.start(), word.direction())), word, "is listed twice");
            Integer link = word.linkedTo();
            require(link == null || (link >= 0 && link < words.size()), word, "is linked to no word");
            for (Square square : word.squares()) {
                boolean inside = square.row() >= 0 && square.row() < rows && square.col() >= 0 && square.col() < cols;
                Cell cell = inside ? cells.get(square.row() * cols + square.col()) : null;
                require(cell != null, word, "runs into a block or off the grid");
                somethingToFill |= cell != null && !cell.given();
            }
        }
        if (!somethingToFill) {
            throw Reason.INVALID_PUZZLE.because("Every letter is given, so there is nothing to solve.");
        }
    }

    private static void require(boolean holds, Word word, String fault) {
        if (!holds) {
            String direction = word.direction() == Direction.HORIZONTAL ? "across" : "down";
            throw Reason.INVALID_PUZZLE
                    .because("The %s word at %s %s.".formatted(direction, word.start(), fault))
                    .atSquare(word.start().row(), word.start().col());
        }
    }

    private record Slot(Square start, Direction direction) {}
}
