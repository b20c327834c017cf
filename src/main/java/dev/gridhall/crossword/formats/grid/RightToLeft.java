package dev.gridhall.crossword.formats.grid;

import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Cell.Trait;
import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Mirrors the grids of scripts such as Hebrew and Arabic. A file counts columns from the left, as they are drawn, but a
 * puzzle counts them in reading order.
 */
public final class RightToLeft {

    private RightToLeft() {}

    public static boolean isScriptOf(Grid grid) {
        long letters = grid.cells().values().stream()
                .map(cell -> Character.getDirectionality(cell.answer().codePointAt(0)))
                .filter(way -> way == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                        || way == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC)
                .count();
        return 2 * letters > grid.cells().size();
    }

    /** Whether the file stores the grid as drawn, with across words starting at the right, and not in reading order. */
    static boolean isAsDrawn(Grid grid, List<Clue> clues) {
        int leftwards = 0;
        for (Slot run : grid.runs()) {
            if (run.direction() == Direction.HORIZONTAL) {
                leftwards += Boolean.compare(grid.isLabelled(run.end()), grid.isLabelled(run.start()));
            }
        }
        for (Clue clue : clues) {
            if (clue.cells().size() > 1) {
                leftwards += Integer.compare(
                        clue.cells().get(0).col(), clue.cells().get(1).col());
            }
        }
        return leftwards > 0;
    }

    public static Grid mirror(Grid grid) {
        Map<Square, Cell> cells = new HashMap<>();
        grid.cells().forEach((square, cell) -> {
            Cell next = grid.cells().get(square.step(Direction.HORIZONTAL, 1));
            cells.put(mirror(grid, square), cell.with(Trait.BAR_LEFT, next != null && next.barLeft()));
        });
        return new Grid(grid.rows(), grid.cols(), cells);
    }

    public static Square mirror(Grid grid, Square square) {
        return new Square(square.row(), grid.cols() - 1 - square.col());
    }
}
