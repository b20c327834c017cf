package dev.gridhall.crossword.layout;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Ruin and rebuild, with annealing.
 *
 * <p>A greedy layout is tree-like and sprawling, because each word is placed before the words that could have closed a
 * loop with it. So the search lifts a few words, puts them back wherever they now fit best, and keeps the result unless
 * it scores worse by more than a tolerance. The tolerance falls to nothing as the effort is spent: the grid first
 * wanders between shapes, then settles, and lucky double crossings pile up. After every round the board is a sound
 * crossword, and the best one seen is the answer. Effort is counted in work, not time, so a seed fixes the grid.
 */
final class Search {

    private static final int FIRST_TOLERANCE = 200;
    private static final int LAST_TOLERANCE = 50;

    private Search() {}

    static List<Placement> run(int[][] words, Goal goal, RandomGenerator random) {
        Board board = new Board(words);
        Ruin ruin = new Ruin(board, random);
        Rebuild rebuild = new Rebuild(board, goal, random);
        rebuild.fill();

        @Nullable Placement[] current = board.snapshot();
        int currentScore = goal.score(board);
        @Nullable Placement[] best = current;
        int bestScore = currentScore;
        int bestCount = board.wordCount();

        for (long work = 0, rounds = 0; work < goal.effort(); work = rebuild.linesScanned() + rounds * words.length) {
            rounds++;
            ruin.strike();
            rebuild.fill();
            int score = goal.score(board);
            if (board.wordCount() > bestCount || (board.wordCount() == bestCount && score > bestScore)) {
                best = board.snapshot();
                bestScore = score;
                bestCount = board.wordCount();
            }
            int tolerance = (int) (FIRST_TOLERANCE - (FIRST_TOLERANCE - LAST_TOLERANCE) * work / goal.effort());
            if (score >= currentScore - random.nextInt(tolerance)) {
                current = board.snapshot();
                currentScore = score;
            } else {
                board.restore(current);
            }
        }
        board.restore(best);
        return board.placements();
    }
}
