package dev.gridhall.hurdle.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.hurdle.rules.Lexicon;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DictionaryTest {

    private static final Dictionary DICTIONARY = Dictionary.load();
    private static final Lexicon LEXICON = DICTIONARY.lexicon();

    @Test
    void hasEnoughWords() throws IOException {
        assertThat(resource("guesses.txt")
                        .lines()
                        .distinct()
                        .filter(LEXICON::accepts)
                        .count())
                .isGreaterThanOrEqualTo(11_000);
        assertThat(LEXICON.answers()).hasSizeBetween(1_900, 2_300);
    }

    @Test
    void everyAnswerHasUpToThreeCleanDefinitions() {
        assertThat(LEXICON.answers())
                .allSatisfy(answer -> assertThat(DICTIONARY.definitions(answer))
                        .as(answer)
                        .hasSizeBetween(1, 3)
                        .doesNotHaveDuplicates()
                        .extracting(Definition::text)
                        .allSatisfy(text -> assertThat(text)
                                .isNotBlank()
                                .doesNotContain("; \"", "`")
                                .doesNotContainPattern("offensive term|\\bslur\\b|\\bsexual|\\(\\d{4}-\\d{4}\\)")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ADMIN", "INTRO", "CYBER", "EMOJI", "UMAMI", "FIBRE", "FIBER", "CAFES", "AAHED"})
    void acceptsNewWordsBothSpellingsAndFoldedAccents(String word) {
        assertThat(LEXICON.accepts(word)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"LYNCH", "SLAVE", "GYPSY", "BIMBO", "LEPER", "BOOKS", "BAKED", "HALER"})
    void offensiveInflectedAndObscureWordsAreGuessesOnly(String word) {
        assertThat(LEXICON.accepts(word)).isTrue();
        assertThat(LEXICON.answers().contains(word)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "chess, board game",
        "Tiger, feline",
        "CRANE, bird",
        "canal, waterway",
        "plate, dish",
        "BOOKS, plural of book",
        "HOPED, form of hope",
        "CRIED, form of cry",
        "NICER, form of nice",
        "CACTI, plural of cactus"
    })
    void givesTheEverydaySenseFirstAndInflectionsThroughTheirBase(String word, String expected) {
        assertThat(DICTIONARY.definitions(word).get(0).text()).contains(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ZZZZZ", "dictionary", "PARIS"})
    void anUnknownWordHasNoDefinitions(String word) {
        assertThat(DICTIONARY.definitions(word)).isEmpty();
    }

    @Test
    void theNoticesShipBesideTheLists() throws IOException {
        assertThat(resource("NOTICE.md"))
                .contains("Kevin Atkinson", "WordNet 3.1 Copyright 2011 by Princeton University")
                .isEqualTo(Files.readString(Path.of("NOTICE.md")));
    }

    private static String resource(String file) throws IOException {
        try (InputStream in = Dictionary.class.getResourceAsStream("/hurdle/" + file)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
