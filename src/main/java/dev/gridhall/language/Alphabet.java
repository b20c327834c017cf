package dev.gridhall.language;

import java.util.List;

/** How letters are capitalised, compared and put into cells. */
public sealed interface Alphabet permits Language, AsWritten {

    /** The language-neutral alphabet of puzzles in format version 1: accents matter, except that Ё equals Е. */
    static Alphabet asWritten() {
        return AsWritten.INSTANCE;
    }

    /** Converts typed text to NFC and upper case. One letter stays one, so ß does not become SS. */
    String capitals(String text);

    /** Folds upper-case text so that letters that count as equal become identical: the French CAFÉ becomes CAFE. */
    String fold(String capitals);

    /** Splits a word into the capital letters that fill one cell each: cœur takes five cells. */
    List<String> spell(String word);

    default boolean same(String capitals, String other) {
        return capitals.equals(other) || (!other.isEmpty() && fold(capitals).equals(fold(other)));
    }
}
