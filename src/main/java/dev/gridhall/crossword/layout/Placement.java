package dev.gridhall.crossword.layout;

import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Square;

/**
 * Where a word lies on the board.
 *
 * @param word its index in the list being laid out
 * @param line the row of an across word, the column of a down word
 * @param start the place of its first letter along that line
 */
record Placement(int word, Direction direction, int line, int start) {

    Square square() {
        return direction == Direction.HORIZONTAL ? new Square(line, start) : new Square(start, line);
    }
}
