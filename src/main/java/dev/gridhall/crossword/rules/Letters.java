package dev.gridhall.crossword.rules;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What counts as one letter, and as the same letter. */
public final class Letters {

    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private Letters() {}

    /** The form that is stored and shown: composed, and in capitals. One letter stays one, so ß is not SS. */
    public static String normalize(String text) {
        StringBuilder capitals = new StringBuilder(text.length());
        compose(text).codePoints().map(Character::toUpperCase).forEach(capitals::appendCodePoint);
        return compose(capitals);
    }

    /** The form that is compared, given a normalized one: Ё equals Е, and a letter equals its other capitals. */
    public static String fold(String normalized) {
        return normalized.replace('Ё', 'Е').replace('ẞ', 'ß').replace('İ', 'I');
    }

    /** The letters as a reader counts them: a base with its marks is one. */
    public static List<String> split(String text) {
        if (text.length() == 1) {
            return List.of(text);
        }
        return GRAPHEME.matcher(text).results().map(MatchResult::group).toList();
    }

    static boolean isAlphabetic(String text) {
        return Character.isLetter(text.codePointAt(0));
    }

    private static String compose(CharSequence text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
