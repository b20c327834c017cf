package dev.gridhall.run.rules;

/** A place on the board, counted from 0. */
public record Tile(int row, int col) {

    @Override
    public String toString() {
        return "row " + row + ", column " + col;
    }
}
