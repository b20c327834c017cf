package dev.gridhall.crossword.generate.fill;

import dev.gridhall.crossword.rules.Slot;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Fills grids from a vocabulary, with no word or stem twice. The same random numbers give the same fill. */
public final class Filler {

    /** A focus that spreads fills over the whole vocabulary, for grids that are easy to fill. */
    public static final double VARIED = 0.3;

    /** A focus that mostly takes the most promising word, for grids that are hard to fill. */
    public static final double KEEN = 4;

    /** A fill that has time to spare tries to replace the words that weigh less than this. */
    public static final double GOOD_ENOUGH = 1;

    private final Vocabulary vocabulary;
    private final IntToDoubleFunction weight;
    private final double focus;
    private final RandomGenerator random;

    /**
     * @param weight how welcome the word with each id is, against the others; 0 forbids it
     * @param focus how strongly the choice favours welcome words that leave their crossings room; 0 is a fair draw
     */
    public Filler(Vocabulary vocabulary, IntToDoubleFunction weight, double focus, RandomGenerator random) {
        this.vocabulary = vocabulary;
        this.weight = weight;
        this.focus = focus;
        this.random = random;
    }

    /** Finds a word for each slot of an empty shape; empty if {@code maxSteps} tried words give no acceptable fill. */
    public Optional<int[]> fill(Shape shape, int maxSteps, Predicate<int[]> acceptable) {
        AtomicInteger steps = new AtomicInteger();
        Board board = new Board(vocabulary, weight, shape, shape.slots());
        Outcome outcome = new Search(board, focus, acceptable, random, () -> steps.getAndIncrement() < maxSteps)
                .run((empty, full) -> full);
        return outcome instanceof Outcome.Filled filled
                ? Optional.of(filled.words().stream().mapToInt(word -> word).toArray())
                : Optional.empty();
    }

    /**
     * Fills some of a shape's slots, so that each slot that crosses them still has a word. A slot that is full already
     * is kept, whether or not the vocabulary has its word.
     *
     * @param wished the ids of words to work in where they can be, the most wanted first
     * @param mayGoOn asked before each word is tried
     */
    public Outcome fill(Shape shape, List<Slot> part, List<Integer> wished, BooleanSupplier mayGoOn) {
        Board board = new Board(vocabulary, weight, shape, part);
        Search search = new Search(board, focus, words -> true, random, mayGoOn);
        return search.run((empty, full) -> new Improver(board, search, empty, full).improve(wished));
    }

    /** Lists the words that fit the letters of a slot that is not full, in no order. */
    public List<Fit> fits(Shape shape, Slot slot) {
        Board board = new Board(vocabulary, weight, shape, List.of(slot));
        Candidates[] grid = board.candidates();
        Candidates own = grid[0];
        double[][] room = board.roomAround(grid, 0);
        return Arrays.stream(own.choices())
                .mapToObj(choice -> new Fit(
                        own.idOf(choice),
                        Board.roomFor(own, choice, room),
                        () -> String.join("", board.spell(own, choice))))
                .toList();
    }

    /**
     * A word that fits a slot.
     *
     * @param room grows with the words that its crossings could still hold, and is 0 if one of them has none
     */
    public record Fit(int id, double room, Supplier<String> word) {

        public boolean isDeadEnd() {
            return room == 0;
        }
    }
}
