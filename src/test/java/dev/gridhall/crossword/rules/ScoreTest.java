package dev.gridhall.crossword.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.player.rules.Totals;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            # difficulty, words, hintsUsed, lettersRevealed, averageTime, perfectGames, totalSolved, score
            EASY,   8,  0,  0,  300,   1, 1,  312
            EASY,   8,  0,  0,  60,    1, 1,  374
            MEDIUM, 12, 2,  1,  280,   3, 10, 607
            HARD,   16, 16, 16, 3000,  0, 5,  624
            HARD,   16, 0,  0,  1,     9, 9,  1498
            EASY,   2,  2,  2,  900,   0, 1,  50
            # A day's solve loses the speed bonus and no more.
            EASY,   8,  0,  0,  86400, 1, 1,  312
            # Exactly 535.5, 232.5 and 229.5.
            MEDIUM, 12, 1,  0,  300,   0, 1,  536
            EASY,   8,  0,  1,  300,   0, 1,  233
            EASY,   8,  1,  1,  300,   0, 1,  230
            """)
    void followsTheFormula(
            Difficulty difficulty,
            int words,
            int hints,
            int letters,
            int averageTime,
            int perfect,
            int solved,
            int expected) {
        Totals form = Totals.of(0, solved, perfect, averageTime);

        assertThat(Score.of(difficulty, penalties(words, hints, letters), form.speed(), form.accuracy())
                        .total())
                .isEqualTo(expected);
    }

    @Test
    void rankedPointsLeaveBothFactorsOut() {
        assertThat(Score.of(Difficulty.HARD, penalties(16, 16, 16), 1.2, 1.3).rankedPoints())
                .isEqualTo(624);
    }

    private static List<Double> penalties(int words, int hints, int letters) {
        return IntStream.range(0, words)
                .mapToObj(word -> (double) new Penalty(word < hints, word < letters).percent())
                .toList();
    }
}
