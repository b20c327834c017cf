package dev.gridhall.crossword.layout;

import java.util.Arrays;

/**
 * The board as its rows, or as its columns. Each line is a {@code long} with a bit for each square, so a few shifts
 * test a word at every place in the line at once.
 */
final class Lines {

    static final int SIZE = Long.SIZE;
    static final int NO_WORD = -1;

    private final long[] filled = new long[SIZE];
    private final long[] takenAlong = new long[SIZE];
    private final long[][] byLetter;
    private final int[] wordAlong = new int[SIZE * SIZE];
    private long linesInUse;

    Lines(int alphabetSize) {
        byLetter = new long[SIZE][alphabetSize];
        Arrays.fill(wordAlong, NO_WORD);
    }

    /** The bits from {@code first} on, {@code count} of them (1 to 64). */
    static long span(int first, int count) {
        return -1L >>> (SIZE - count) << first;
    }

    /** Of the {@code allowed} starts, those where the word crosses another and touches nothing else. */
    long startsFor(int[] letters, int line, long allowed) {
        long here = filled[line];
        long beside = (line > 0 ? filled[line - 1] : 0) | (line < SIZE - 1 ? filled[line + 1] : 0);
        long free = ~(here | beside);
        long crossable = ~takenAlong[line];
        long[] holding = byLetter[line];

        long starts = allowed & ~(here << 1) & ~(here >>> letters.length);
        long crossing = 0;
        for (int offset = 0; offset < letters.length; offset++) {
            long matching = holding[letters[offset]] & crossable;
            starts &= (free | matching) >>> offset;
            crossing |= matching >>> offset;
        }
        return starts & crossing;
    }

    int lettersIn(int line, int start, int length) {
        return Long.bitCount(filled[line] & span(start, length));
    }

    /** The word that runs along the line through this square, or {@link #NO_WORD}. */
    int wordAt(int line, int place) {
        return wordAlong[line * SIZE + place];
    }

    int first() {
        return Long.numberOfTrailingZeros(linesInUse);
    }

    int last() {
        return SIZE - 1 - Long.numberOfLeadingZeros(linesInUse);
    }

    int extent() {
        return last() - first() + 1;
    }

    void claim(int line, int start, int length, int word) {
        takenAlong[line] |= span(start, length);
        Arrays.fill(wordAlong, line * SIZE + start, line * SIZE + start + length, word);
    }

    void release(int line, int start, int length) {
        takenAlong[line] &= ~span(start, length);
        Arrays.fill(wordAlong, line * SIZE + start, line * SIZE + start + length, NO_WORD);
    }

    /** Writes the letter into an empty square, or erases it from a filled one. */
    void toggle(int line, int place, int letter) {
        filled[line] ^= 1L << place;
        byLetter[line][letter] ^= 1L << place;
        linesInUse = filled[line] == 0 ? linesInUse & ~(1L << line) : linesInUse | (1L << line);
    }
}
