package dev.gridhall.crossword.layout;

import dev.gridhall.crossword.rules.Direction;
import java.util.function.IntUnaryOperator;

/**
 * What a search is after, and its points for a grid. Points are whole numbers, so every JVM makes the same choices.
 *
 * @param wordCount no more words than this are placed
 * @param bonus by a word's index, the points for using it rather than another
 * @param effort the work to spend, in lines of the board looked at
 */
record Goal(int wordCount, int maxSize, IntUnaryOperator bonus, long effort) {

    static final int CROSSING = 100;

    private static final int WORD = 1000;
    private static final int SQUARE = 8;
    private static final int LOPSIDEDNESS = 4;

    /** A grid pays for its area, and for being far from square. */
    static int costOfBox(int oneSide, int otherSide) {
        int difference = oneSide - otherSide;
        return SQUARE * oneSide * otherSide + LOPSIDEDNESS * difference * difference;
    }

    int score(Board board) {
        int score = CROSSING * board.crossings()
                - costOfBox(
                        board.along(Direction.HORIZONTAL).extent(),
                        board.along(Direction.VERTICAL).extent());
        for (int word = 0; word < board.poolSize(); word++) {
            if (board.holds(word)) {
                score += WORD + bonus.applyAsInt(word);
            }
        }
        return score;
    }
}
