package dev.gridhall.crossword.rules;

/** A place on the grid, counted from 0. Squares sort in reading order. */
public record Square(int row, int col) implements Comparable<Square> {

    public Square step(Direction direction, int steps) {
        return direction == Direction.HORIZONTAL ? new Square(row, col + steps) : new Square(row + steps, col);
    }

    @Override
    public int compareTo(Square other) {
        return row == other.row ? Integer.compare(col, other.col) : Integer.compare(row, other.row);
    }

    @Override
    public String toString() {
        return "row " + row + ", column " + col;
    }
}
