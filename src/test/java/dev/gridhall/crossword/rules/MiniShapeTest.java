package dev.gridhall.crossword.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.crossword.generate.fill.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MiniShapeTest {

    @ParameterizedTest(name = "{2}")
    @CsvSource({
        "##.../#..../...../....#/...##, true, five by five with six blocks",
        "##.../##.../...../...##/...##, false, five by five with eight blocks",
        "###..../###..../##...../......./......#/.....##/....###, true, seven by seven with fourteen blocks",
        "###..../###..../##...../......./.....##/....###/....###, false, seven by seven with sixteen blocks",
        "......./......./......./#######/......./......./......., false, two halves that do not meet",
        "....../....../....../....../....../......, false, six by six"
    })
    void aMiniHasOneOfTwoSizesAndFewBlocksAndIsInOnePiece(String rows, boolean fits, String name) {
        Shape shape = Shape.of(List.of(rows.split("/", -1)));
        Random random = new Random(1);
        Map<Square, Cell> cells = new HashMap<>();
        for (Slot slot : shape.slots()) {
            slot.squares().forEach(square -> cells.put(square, Cell.of(Character.toString('A' + random.nextInt(26)))));
        }
        List<Word> words = shape.slots().stream()
                .map(slot -> new Word(slot.start(), slot.direction(), slot.length(), "A clue", null, null))
                .toList();

        assertThat(MiniShape.fits(Puzzle.of(shape.height(), shape.width(), cells, words, Credits.titled(name))))
                .isEqualTo(fits);
    }
}
