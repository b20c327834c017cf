package dev.gridhall.hurdle.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessTest {

    @ParameterizedTest
    @CsvSource({
        "CRANE, EERIE, ABSENT ABSENT PRESENT ABSENT CORRECT",
        "LEVEL, LOLLY, CORRECT ABSENT PRESENT ABSENT ABSENT",
        "ABBEY, BABES, PRESENT PRESENT CORRECT CORRECT ABSENT",
        "ROBOT, FLOOR, ABSENT ABSENT PRESENT CORRECT PRESENT"
    })
    void marksEachLetter(String answer, String guess, String marks) {
        assertThat(Guess.marked(guess, answer, false).feedback())
                .isEqualTo(Stream.of(marks.split(" ")).map(Mark::valueOf).toList());
    }

    @Property(seed = "1", tries = 500)
    void marksALetterAsOftenAsBothWordsHoldIt(
            @ForAll @StringLength(5) @CharRange(from = 'A', to = 'C') String answer,
            @ForAll @StringLength(5) @CharRange(from = 'A', to = 'C') String guess) {
        List<Mark> marks = Guess.marked(guess, answer, false).feedback();

        for (int place = 0; place < 5; place++) {
            char letter = guess.charAt(place);
            long marked = IntStream.range(0, 5)
                    .filter(other -> guess.charAt(other) == letter && marks.get(other) != Mark.ABSENT)
                    .count();
            assertThat(marked).isEqualTo(Math.min(count(answer, letter), count(guess, letter)));
            assertThat(marks.get(place) == Mark.CORRECT).isEqualTo(letter == answer.charAt(place));
        }
    }

    private static long count(String word, char letter) {
        return word.chars().filter(other -> other == letter).count();
    }
}
