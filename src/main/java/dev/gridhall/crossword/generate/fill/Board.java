package dev.gridhall.crossword.generate.fill;

import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The slots to be filled, then the open slots that cross them, and the words that fit each one's letters. */
final class Board {

    final Vocabulary vocabulary;
    final IntToDoubleFunction weight;
    final List<Slot> slots;

    /** How many of the slots, from the first, are to be filled. The rest only have to keep a word that fits. */
    final int wanted;

    final Crossings crossings;

    private final Shape shape;

    /** The families of the words that the grid has already. */
    private final Set<Integer> taken = new HashSet<>();

    /** The mean weight of each batch's allowed words, which stands for each of them when crossings are judged. */
    private final double[] batchWeights;

    private final Map<Integer, Candidates> byLength = new HashMap<>();

    Board(Vocabulary vocabulary, IntToDoubleFunction weight, Shape shape, List<Slot> part) {
        this.vocabulary = vocabulary;
        this.weight = weight;
        this.shape = shape;
        batchWeights = new double[vocabulary.batchCount()];
        slots = new ArrayList<>(part);
        slots.removeIf(shape::isFull);
        wanted = slots.size();
        Set<Square> open = new HashSet<>();
        slots.forEach(slot -> slot.squares().stream().filter(shape::isEmpty).forEach(open::add));
        Set<Slot> inPart = Set.copyOf(part);
        for (Slot slot : shape.slots()) {
            if (shape.isFull(slot)) {
                vocabulary.idsOf(shape.patternOf(slot)).forEach(word -> taken.add(vocabulary.familyOf(word)));
            } else if (!inPart.contains(slot) && !Collections.disjoint(open, slot.squares())) {
                slots.add(slot);
            }
        }
        crossings = new Crossings(slots);
    }

    /** Finds each slot's candidates from the letters that the slot has, without regard to its crossings. */
    Candidates[] candidates() {
        return slots.stream().map(this::fitting).toArray(Candidates[]::new);
    }

    /** For each position and letter of a slot, the weight of the crossing words that the letter leaves possible. */
    double[][] roomAround(Candidates[] grid, int slot) {
        double[][] room = new double[slots.get(slot).length()][];
        for (int position = 0; position < room.length; position++) {
            int crossing = crossings.slots[slot][position];
            room[position] = crossing == Crossings.NONE
                    ? new double[0]
                    : grid[crossing].weightsAt(crossings.positions[slot][position], batchWeights);
        }
        return room;
    }

    /** Estimates how well the crossings can be filled once the slot holds this word: 0 if one of them cannot. */
    static double roomFor(Candidates candidates, int choice, double[][] room) {
        double product = 1;
        for (int position = 0; position < room.length; position++) {
            product *= room[position].length == 0 ? 1 : room[position][candidates.letterOf(choice, position)];
        }
        return product;
    }

    /** Keeps the batches whose words weigh at least this much. The margin allows for rounding in their mean. */
    Candidates weighing(Candidates candidates, double least) {
        return candidates.inBatches(batch -> batchWeights[batch.number] > least * 0.999);
    }

    List<String> spell(Candidates candidates, int choice) {
        return IntStream.range(0, candidates.letters.length)
                .mapToObj(position -> vocabulary.letter(candidates.letterOf(choice, position)))
                .toList();
    }

    private Candidates fitting(Slot slot) {
        Candidates all = byLength.computeIfAbsent(slot.length(), this::allowed);
        long[] letters = all.letters.clone();
        List<Square> squares = slot.squares();
        for (int position = 0; position < letters.length; position++) {
            if (!shape.isEmpty(squares.get(position))) {
                letters[position] &= vocabulary.setOf(shape.at(squares.get(position)));
            }
        }
        return squares.stream().allMatch(shape::isEmpty) ? all : all.within(letters);
    }

    private Candidates allowed(int length) {
        List<Batch> batches = vocabulary.ofLength(length);
        long[] words = batches.stream().mapToLong(this::weigh).toArray();
        return Candidates.of(batches, words, length, vocabulary.everyLetter());
    }

    /** Notes the batch's mean weight, and returns the set of its allowed words. */
    private long weigh(Batch batch) {
        long allowed = 0;
        double total = 0;
        for (int word = 0; word < batch.ids.length; word++) {
            double own = weight.applyAsDouble(batch.ids[word]);
            if (own > 0 && (taken.isEmpty() || !taken.contains(vocabulary.familyOf(batch.ids[word])))) {
                allowed |= 1L << word;
                total += own;
            }
        }
        batchWeights[batch.number] = total / Math.max(1, Long.bitCount(allowed));
        return allowed;
    }
}
