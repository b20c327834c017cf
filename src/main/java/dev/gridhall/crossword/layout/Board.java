package dev.gridhall.crossword.layout;

import static dev.gridhall.crossword.rules.Direction.HORIZONTAL;
import static dev.gridhall.crossword.rules.Direction.VERTICAL;

import dev.gridhall.crossword.rules.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The search's scratch pad: a 64 by 64 field on which words are put down and lifted. Words are known by index. */
final class Board {

    private final int[][] words;
    private final @Nullable Placement[] placements;
    private final Lines rows;
    private final Lines columns;
    private int wordCount;
    private int crossings;

    Board(int[][] words) {
        int alphabetSize =
                Arrays.stream(words).flatMapToInt(Arrays::stream).max().orElse(0) + 1;
        this.words = words;
        this.placements = new Placement[words.length];
        this.rows = new Lines(alphabetSize);
        this.columns = new Lines(alphabetSize);
    }

    Lines along(Direction direction) {
        return direction == HORIZONTAL ? rows : columns;
    }

    Lines athwart(Direction direction) {
        return along(direction == HORIZONTAL ? VERTICAL : HORIZONTAL);
    }

    /** How many words there are, on the board or off it. */
    int poolSize() {
        return words.length;
    }

    int[] lettersOf(int word) {
        return words[word];
    }

    boolean holds(int word) {
        return placements[word] != null;
    }

    Placement placementOf(int word) {
        return Objects.requireNonNull(placements[word]);
    }

    int wordCount() {
        return wordCount;
    }

    int crossings() {
        return crossings;
    }

    /** The word that crosses this one at the given letter, or {@link Lines#NO_WORD}. */
    int crosser(Placement placement, int offset) {
        return athwart(placement.direction()).wordAt(placement.start() + offset, placement.line());
    }

    void put(Placement placement) {
        int word = placement.word();
        along(placement.direction()).claim(placement.line(), placement.start(), words[word].length, word);
        crossings += toggleOwnLetters(placement);
        placements[word] = placement;
        wordCount++;
    }

    void lift(int word) {
        Placement placement = placementOf(word);
        along(placement.direction()).release(placement.line(), placement.start(), words[word].length);
        crossings -= toggleOwnLetters(placement);
        placements[word] = null;
        wordCount--;
    }

    /** Writes or erases the letters that no other word shares, and counts the shared ones. */
    private int toggleOwnLetters(Placement placement) {
        Lines along = along(placement.direction());
        Lines athwart = athwart(placement.direction());
        int[] letters = words[placement.word()];
        int shared = 0;
        for (int offset = 0; offset < letters.length; offset++) {
            int place = placement.start() + offset;
            if (crosser(placement, offset) == Lines.NO_WORD) {
                along.toggle(placement.line(), place, letters[offset]);
                athwart.toggle(place, placement.line(), letters[offset]);
            } else {
                shared++;
            }
        }
        return shared;
    }

    @Nullable
    Placement[] snapshot() {
        return placements.clone();
    }

    void restore(@Nullable Placement[] snapshot) {
        for (int word = 0; word < words.length; word++) {
            if (holds(word) && !placementOf(word).equals(snapshot[word])) {
                lift(word);
            }
        }
        for (Placement placement : snapshot) {
            if (placement != null && !holds(placement.word())) {
                put(placement);
            }
        }
    }

    List<Placement> placements() {
        return Arrays.stream(placements).filter(Objects::nonNull).toList();
    }
}
