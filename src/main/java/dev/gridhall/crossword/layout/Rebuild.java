package dev.gridhall.crossword.layout;

import dev.gridhall.crossword.rules.Direction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Fills the board greedily: of a few loose words drawn at random, the one with the best place goes down, and so on. */
final class Rebuild {

    private static final int RIVALS = 3;
    private static final int NOISE = 60;
    private static final int LETTER = 10;

    private final Board board;
    private final Goal goal;
    private final RandomGenerator random;
    private final int[] loose;
    private long linesScanned;

    private @Nullable Placement best;
    private int bestGain;

    Rebuild(Board board, Goal goal, RandomGenerator random) {
        this.board = board;
        this.goal = goal;
        this.random = random;
        this.loose = new int[board.poolSize()];
    }

    long linesScanned() {
        return linesScanned;
    }

    void fill() {
        if (board.wordCount() == 0) {
            board.put(opening());
        }
        while (board.wordCount() < goal.wordCount()) {
            Placement next = nextPlacement();
            if (next == null) {
                return;
            }
            board.put(next);
        }
    }

    /** The largest grids lack room to grow both ways, so the first word takes any line that leaves room for one. */
    private Placement opening() {
        int word = random.nextInt(board.poolSize());
        int leeway = Math.max(1, goal.maxSize() - Lines.SIZE / 2);
        int line = Lines.SIZE / 2 - leeway + random.nextInt(2 * leeway);
        Direction direction = random.nextBoolean() ? Direction.HORIZONTAL : Direction.VERTICAL;
        return new Placement(word, direction, line, (Lines.SIZE - board.lettersOf(word).length) / 2);
    }

    private @Nullable Placement nextPlacement() {
        int untried = 0;
        for (int word = 0; word < board.poolSize(); word++) {
            if (!board.holds(word)) {
                loose[untried++] = word;
            }
        }
        best = null;
        bestGain = Integer.MIN_VALUE;
        for (int tried = 0; untried > 0 && (tried < RIVALS || best == null); tried++) {
            int drawn = random.nextInt(untried);
            weighPlaces(loose[drawn], Direction.HORIZONTAL);
            weighPlaces(loose[drawn], Direction.VERTICAL);
            loose[drawn] = loose[--untried];
        }
        return best;
    }

    private void weighPlaces(int word, Direction direction) {
        Lines along = board.along(direction);
        int[] letters = board.lettersOf(word);
        int first = board.athwart(direction).first();
        int last = board.athwart(direction).last();
        int earliest = Math.max(0, last + 1 - goal.maxSize());
        int latest = Math.min(Lines.SIZE, first + goal.maxSize()) - letters.length;
        long withinMaxSize = Lines.span(earliest, latest - earliest + 1);
        int bonus = goal.bonus().applyAsInt(word) + LETTER * letters.length;

        for (int line = along.first(); line <= along.last(); line++) {
            for (long starts = along.startsFor(letters, line, withinMaxSize); starts != 0; starts &= starts - 1) {
                int start = Long.numberOfTrailingZeros(starts);
                int stretched = Math.max(last, start + letters.length - 1) - Math.min(first, start) + 1;
                int gain = bonus
                        + Goal.CROSSING * along.lettersIn(line, start, letters.length)
                        - Goal.costOfBox(along.extent(), stretched)
                        + random.nextInt(NOISE);
                if (gain > bestGain) {
                    best = new Placement(word, direction, line, start);
                    bestGain = gain;
                }
            }
        }
        linesScanned += along.extent();
    }
}
