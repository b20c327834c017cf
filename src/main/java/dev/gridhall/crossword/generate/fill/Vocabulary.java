package dev.gridhall.crossword.generate.fill;

import dev.gridhall.language.Letters;
import dev.gridhall.refusal.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** An index of words by length, position and letter. A word's id is its place in the list given. Immutable. */
public final class Vocabulary {

    /** Caps the number of distinct letters, so that a set of letters fits into one {@code long}. */
    public static final int MAX_LETTERS = Long.SIZE;

    private final List<String> letters = new ArrayList<>();
    private final Map<String, Byte> codes = new HashMap<>();
    private final Map<Integer, List<Batch>> byLength = new HashMap<>();
    private final int[] families;
    private int size;
    private int batchCount;

    /** Indexes distinct words. A fill judges crossings best when words of like weight are next to each other. */
    public Vocabulary(List<String> words) {
        this(words, List.of());
    }

    /** Indexes distinct words, each with its stem. A grid holds no two words of one stem. */
    public Vocabulary(List<String> words, List<String> stems) {
        Map<String, Integer> known = new HashMap<>();
        families = stems.stream()
                .mapToInt(stem -> known.computeIfAbsent(stem, unknown -> known.size()))
                .toArray();
        add(words.stream().map(this::learn).toList());
    }

    private Vocabulary(Vocabulary base, List<String> words) {
        letters.addAll(base.letters);
        codes.putAll(base.codes);
        base.byLength.forEach((length, batches) -> byLength.put(length, new ArrayList<>(batches)));
        families = base.families;
        size = base.size;
        batchCount = base.batchCount;
        add(words.stream().map(Letters::split).map(this::spell).toList());
    }

    /** Returns a vocabulary that also has these words, with the next ids. It shares this one's index. */
    public Vocabulary with(List<String> words) {
        return words.isEmpty() ? this : new Vocabulary(this, words);
    }

    public int size() {
        return size;
    }

    /** Finds a word's ids. It has two if {@link #with} added it again. */
    public IntStream idsOf(String word) {
        long[] wanted = Letters.split(word).stream().mapToLong(this::setOf).toArray();
        IntStream.Builder ids = IntStream.builder();
        for (Batch batch : ofLength(wanted.length)) {
            long words = -1L;
            for (int position = 0; position < wanted.length && words != 0; position++) {
                words = batch.wordsWith(words, position, wanted[position]);
            }
            if (words != 0) {
                ids.add(batch.ids[Long.numberOfTrailingZeros(words)]);
            }
        }
        return ids.build();
    }

    int familyOf(int word) {
        return word < families.length ? families[word] : word;
    }

    List<Batch> ofLength(int length) {
        return byLength.getOrDefault(length, List.of());
    }

    int batchCount() {
        return batchCount;
    }

    String letter(int code) {
        return letters.get(code);
    }

    /** The set that holds only this letter, or the empty set if no word has the letter. */
    long setOf(String letter) {
        Byte code = codes.get(letter);
        return code == null ? 0 : 1L << code;
    }

    long everyLetter() {
        return letters.size() == MAX_LETTERS ? -1L : (1L << letters.size()) - 1;
    }

    private byte[] learn(String word) {
        List<String> split = Letters.split(word);
        for (String letter : split) {
            if (!codes.containsKey(letter)) {
                if (letters.size() == MAX_LETTERS) {
                    throw Reason.INVALID_WORD_LIST.because(
                            "The words use more than %d different letters, which is the limit.".formatted(MAX_LETTERS));
                }
                codes.put(letter, (byte) letters.size());
                letters.add(letter);
            }
        }
        return spell(split);
    }

    private byte[] spell(List<String> word) {
        byte[] spelling = new byte[word.size()];
        for (int position = 0; position < spelling.length; position++) {
            Byte code = codes.get(word.get(position));
            if (code == null) {
                throw Reason.INVALID_WORD_LIST.because(
                        "The word \"%s\" holds \"%s\", which no word of this language has."
                                .formatted(String.join("", word), word.get(position)));
            }
            spelling[position] = code;
        }
        return spelling;
    }

    private void add(List<byte[]> words) {
        words.stream().mapToInt(word -> word.length).distinct().forEach(length -> {
            int[] places = IntStream.range(0, words.size())
                    .filter(place -> words.get(place).length == length)
                    .toArray();
            for (int from = 0; from < places.length; from += Batch.SIZE) {
                int[] some = Arrays.copyOfRange(places, from, Math.min(from + Batch.SIZE, places.length));
                byLength.computeIfAbsent(length, none -> new ArrayList<>())
                        .add(new Batch(
                                batchCount++,
                                Arrays.stream(some).map(place -> size + place).toArray(),
                                Arrays.stream(some).mapToObj(words::get).toList(),
                                letters.size()));
            }
        });
        size += words.size();
    }
}
