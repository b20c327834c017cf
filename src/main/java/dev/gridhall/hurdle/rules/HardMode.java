package dev.gridhall.hurdle.rules;

import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Fact;
import dev.gridhall.refusal.Reason;
import java.util.List;
import java.util.stream.IntStream;

/** In hard mode a guess must use everything that the board has revealed. */
final class HardMode {

    private HardMode() {}

    static void check(String word, List<Guess> board) {
        board.forEach(earlier -> requireCorrectLetters(word, earlier));
        board.forEach(earlier -> requireRevealedLetters(word, earlier));
    }

    private static void requireCorrectLetters(String word, Guess earlier) {
        for (int place = 0; place < Math.min(word.length(), earlier.word().length()); place++) {
            char letter = earlier.word().charAt(place);
            if (earlier.feedback().get(place) == Mark.CORRECT && word.charAt(place) != letter) {
                throw Reason.HARD_MODE
                        .because("In hard mode, letter %d must be %c.".formatted(place + 1, letter))
                        .breaking(BrokenRule.LETTER_IN_PLACE)
                        .with(Fact.LETTER, Character.toString(letter))
                        .with(Fact.POSITION, place);
            }
        }
    }

    private static void requireRevealedLetters(String word, Guess earlier) {
        int[] revealed = IntStream.range(0, earlier.word().length())
                .filter(place -> earlier.feedback().get(place) != Mark.ABSENT)
                .map(earlier.word()::charAt)
                .toArray();
        for (int letter : revealed) {
            int needed = count(IntStream.of(revealed), letter);
            if (count(word.chars(), letter) < needed) {
                String times = needed == 1 ? "" : " " + needed + " times";
                throw Reason.HARD_MODE
                        .because("In hard mode, the guess must contain %c%s.".formatted(letter, times))
                        .breaking(BrokenRule.LETTER_INCLUDED)
                        .with(Fact.LETTER, Character.toString(letter))
                        .with(Fact.MIN, needed);
            }
        }
    }

    private static int count(IntStream letters, int letter) {
        return (int) letters.filter(other -> other == letter).count();
    }
}
