package dev.gridhall.crossword;

import dev.gridhall.crossword.rules.Puzzle;
import java.util.stream.Collectors;

/** Guesses the language of a puzzle that does not name one. */
final class Alphabets {

    private Alphabets() {}

    static String languageOf(Puzzle puzzle) {
        return languageOf(puzzle.words().stream().map(puzzle::answerOf).collect(Collectors.joining()));
    }

    /** {@code und}, for undetermined, when the letters are neither Russian nor English. */
    static String languageOf(String capitals) {
        if (capitals.matches("[\\P{L}A-Z]*+")) {
            return "en";
        }
        return capitals.matches("[\\P{L}А-ЯЁ]*+") ? "ru" : "und";
    }
}
