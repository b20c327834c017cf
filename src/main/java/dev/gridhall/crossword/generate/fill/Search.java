package dev.gridhall.crossword.generate.fill;

import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One backtracking search for a fill. It starts again after a growing number of dead ends, since an early word that
 * cannot work may take very long to disprove, and the next run begins where this one met trouble.
 */
final class Search {

    private static final int FIRST_PATIENCE = 50;
    private static final double PATIENCE_GROWTH = 1.2;

    private final Board board;
    private final Propagator propagator;
    private final double focus;
    private final Predicate<int[]> acceptable;
    private final RandomGenerator random;
    private final BooleanSupplier mayGoOn;

    private long steps;
    private long deadEndsLeft;
    private boolean stopped;

    Search(Board board, double focus, Predicate<int[]> acceptable, RandomGenerator random, BooleanSupplier mayGoOn) {
        this.board = board;
        this.focus = focus;
        this.acceptable = acceptable;
        this.random = random;
        this.mayGoOn = mayGoOn;
        propagator = new Propagator(board.crossings, board.vocabulary);
    }

    /** Searches until there is a fill, there can be none, or it must stop. The finisher gets the empty and the full grid. */
    Outcome run(BinaryOperator<Candidates[]> finisher) {
        Candidates[] start = board.candidates();
        if (!propagator.settleAll(start)) {
            return new Outcome.Unfilled(true, board.slots.get(propagator.lastDeadEnd()));
        }
        for (double patience = FIRST_PATIENCE; ; patience *= PATIENCE_GROWTH) {
            deadEndsLeft = (long) patience;
            Candidates[] full = complete(start.clone());
            if (full != null) {
                return filled(finisher.apply(start, full));
            }
            // A run that ends with patience to spare has tried everything.
            if (stopped || deadEndsLeft > 0) {
                return new Outcome.Unfilled(!stopped, mostTroubled(start));
            }
        }
    }

    /** Makes one run from candidates that need not agree yet, and returns null if it meets too many dead ends. */
    Candidates @Nullable [] attempt(Candidates[] grid, int patience) {
        steps++;
        deadEndsLeft = patience;
        return propagator.settleAll(grid) ? complete(grid) : null;
    }

    long steps() {
        return steps;
    }

    boolean mayGoOnUntil(long lastStep) {
        return steps < lastStep && mayGoOn.getAsBoolean();
    }

    /** Tries the best word in the tightest slot. If that fails, it strikes the word out and chooses a slot afresh. */
    private Candidates @Nullable [] complete(Candidates[] grid) {
        while (true) {
            int slot = tightestSlot(grid);
            if (slot == Crossings.NONE) {
                return acceptable.test(wordsOf(grid)) ? grid : null;
            }
            if (!mayGoOn.getAsBoolean()) {
                stopped = true;
                return null;
            }
            steps++;
            int choice = bestChoice(grid, slot);
            Candidates[] next = grid.clone();
            Candidates[] full = propagator.narrow(next, slot, grid[slot].only(choice)) ? complete(next) : null;
            if (full != null) {
                return full;
            }
            if (stopped || --deadEndsLeft <= 0 || !propagator.narrow(grid, slot, grid[slot].without(choice))) {
                return null;
            }
        }
    }

    private int tightestSlot(Candidates[] grid) {
        int tightest = Crossings.NONE;
        double least = Double.MAX_VALUE;
        for (int slot = 0; slot < board.wanted; slot++) {
            double slack = grid[slot].count > 1 ? grid[slot].count / propagator.troubleOf(grid, slot) : least;
            if (slack < least) {
                tightest = slot;
                least = slack;
            }
        }
        return tightest;
    }

    /** Draws a word at random, with odds of its weight times the room that it leaves, to the power of the focus. */
    private int bestChoice(Candidates[] grid, int slot) {
        Candidates candidates = grid[slot];
        double[][] room = board.roomAround(grid, slot);
        int best = candidates.first();
        double highest = Double.NEGATIVE_INFINITY;
        for (int choice : candidates.choices()) {
            double odds = board.weight.applyAsDouble(candidates.idOf(choice)) * Board.roomFor(candidates, choice, room);
            double drawn = focus * Math.log(odds) - Math.log(random.nextExponential());
            if (drawn > highest) {
                best = choice;
                highest = drawn;
            }
        }
        return best;
    }

    private Slot mostTroubled(Candidates[] start) {
        return IntStream.range(0, start.length)
                .boxed()
                .max(Comparator.comparingDouble(slot -> propagator.troubleOf(start, slot) / start[slot].letters.length))
                .map(board.slots::get)
                .orElseThrow();
    }

    private int[] wordsOf(Candidates[] grid) {
        return Arrays.stream(grid, 0, board.wanted)
                .mapToInt(single -> single.idOf(single.first()))
                .toArray();
    }

    private Outcome filled(Candidates[] grid) {
        Map<Square, String> letters = new HashMap<>();
        for (int slot = 0; slot < board.wanted; slot++) {
            List<String> word = board.spell(grid[slot], grid[slot].first());
            List<Square> squares = board.slots.get(slot).squares();
            for (int position = 0; position < word.size(); position++) {
                letters.put(squares.get(position), word.get(position));
            }
        }
        return new Outcome.Filled(Arrays.stream(wordsOf(grid)).boxed().toList(), letters);
    }
}
