package dev.gridhall.crossword.generate.autofill;

import dev.gridhall.crossword.generate.fill.Filler;
import dev.gridhall.crossword.generate.fill.Filler.Fit;
import dev.gridhall.crossword.generate.fill.Outcome;
import dev.gridhall.crossword.generate.fill.Shape;
import dev.gridhall.crossword.generate.fill.Vocabulary;
import dev.gridhall.crossword.rules.Slot;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The words that a fill may use, each with a score from 1 to 100. A score of 0 rules a word out. Immutable. */
public final class ScoredWords {

    static final int BEST = 100;

    /** The score of a maker's own word, which is above that of every listed word. */
    private static final int OWN = BEST + 1;

    /** A fill tries to replace the words that score less than this. */
    private static final int FAMILIAR = 30;

    /** A word's weight doubles with this many points. */
    private static final double POINTS_TO_DOUBLE = 7;

    private static final double[] WEIGHTS = IntStream.rangeClosed(0, OWN)
            .mapToDouble(
                    score -> score == 0 ? 0 : Filler.GOOD_ENOUGH * Math.pow(2, (score - FAMILIAR) / POINTS_TO_DOUBLE))
            .toArray();

    private final Vocabulary vocabulary;
    private final byte[] scores;

    private ScoredWords(Vocabulary vocabulary, byte[] scores) {
        this.vocabulary = vocabulary;
        this.scores = scores;
    }

    public static ScoredWords of(Map<String, Integer> scored) {
        List<Map.Entry<String, Integer>> words = scored.entrySet().stream()
                .filter(word -> word.getValue() > 0)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
        byte[] scores = new byte[words.size()];
        for (int word = 0; word < scores.length; word++) {
            scores[word] = words.get(word).getValue().byteValue();
        }
        return new ScoredWords(
                new Vocabulary(words.stream().map(Map.Entry::getKey).toList()), scores);
    }

    public Outcome fill(Shape shape, List<Slot> part, RandomGenerator random, BooleanSupplier mayGoOn) {
        List<Integer> own = IntStream.range(0, scores.length)
                .filter(word -> scores[word] == OWN)
                .boxed()
                .toList();
        return filler(random).fill(shape, part, own, mayGoOn);
    }

    /** Lists dead ends last, and otherwise the best score first and then the word that leaves most room. */
    List<Fit> fits(Shape shape, Slot slot) {
        return filler(new SplittableRandom(0)).fits(shape, slot).stream()
                .sorted(Comparator.comparing(Fit::isDeadEnd)
                        .thenComparingInt(fit -> -scores[fit.id()])
                        .thenComparingDouble(fit -> -fit.room()))
                .toList();
    }

    private Filler filler(RandomGenerator random) {
        return new Filler(vocabulary, word -> WEIGHTS[scores[word]], Filler.KEEN, random);
    }

    /** Narrows the list to a maker's wishes. Her own words get new ids, the longest first, as those are hardest to place. */
    ScoredWords forMaker(List<String> own, Collection<String> excluded, int minScore) {
        List<String> added = own.stream()
                .distinct()
                .sorted(Comparator.comparingInt(word -> -word.length()))
                .toList();
        Vocabulary larger = vocabulary.with(added);
        byte[] chosen = Arrays.copyOf(scores, larger.size());
        for (int word = 0; word < scores.length; word++) {
            chosen[word] = scores[word] < minScore ? 0 : scores[word];
        }
        for (int place = 0; place < added.size(); place++) {
            chosen[scores.length + place] = (byte) (excluded.contains(added.get(place)) ? 0 : OWN);
        }
        for (Collection<String> replaced : List.of(added, excluded)) {
            replaced.forEach(word -> vocabulary.idsOf(word).forEach(id -> chosen[id] = 0));
        }
        return new ScoredWords(larger, chosen);
    }

    int scoreOf(int id) {
        return Math.min(BEST, scores[id]);
    }

    /** A word's score, or 0 if the list lacks the word. */
    int scoreOf(String word) {
        return vocabulary.idsOf(word).map(this::scoreOf).max().orElse(0);
    }
}
