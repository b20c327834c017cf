package dev.gridhall.crossword.generate.mini;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.crossword.rules.MiniShape;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.support.MiniAssertions;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VarietyTest {

    private static final Lexicons LEXICONS = Lexicons.load(null);
    private static final LocalDate FIRST = LocalDate.of(2030, 1, 1);

    private final Random random = new Random(Long.getLong("seed", 1));

    /** {@code MiniApiTest} asks a server for a shuffled year in Russian. */
    @ParameterizedTest
    @CsvSource({"en, false", "en, true", "ru, false"})
    void everyYearOfDailiesKeepsItsPromisesInWhateverOrderTheyAreMade(String language, boolean shuffled) {
        List<LocalDate> dates = FIRST.datesUntil(FIRST.plusDays(Integer.getInteger("days", 400)))
                .collect(Collectors.toList());
        if (shuffled) {
            Collections.shuffle(dates, random);
        }

        Map<LocalDate, Puzzle> dailies = dailies(language, dates);

        MiniAssertions.assertVaried(List.copyOf(dailies.values()));
        dailies.forEach((date, mini) -> assertThat(mini.rows())
                .isEqualTo(language.equals("en") && date.getDayOfWeek() == DayOfWeek.SATURDAY ? 7 : 5));
        if (language.equals("en")) {
            assertThat(dailies.values())
                    .allMatch(mini -> cluesOf(mini).anyMatch(Clue::isTricky))
                    .allMatch(mini -> cluesOf(mini).anyMatch(Clue::isBlankOrSpoken));
            assertHarderFromMondayToFriday(dailies);
        }
    }

    @Test
    void aWordsCluesTakeTurns() {
        List<Clue> clues = Stream.of("One", "Two", "Three")
                .map(text -> new Clue(text, Difficulty.EASY, null))
                .toList();
        List<LexiconWord> grid = List.of(new LexiconWord("CAT", "CAT", clues));
        List<PastMini> met = new ArrayList<>();
        List<String> shown = new ArrayList<>();

        while (shown.size() < 6) {
            String clue = Cluer.clue(grid, Mix.PRACTICE, false, Recency.ofPractice(met), random)
                    .get("CAT")
                    .text();
            shown.add(clue);
            met.add(0, new PastMini(Set.of("CAT"), PastMini.keyOf(clue)));
        }

        assertThat(shown.subList(0, 3)).doesNotHaveDuplicates().isEqualTo(shown.subList(3, 6));
    }

    @Test
    void aWordIsUsedUpOnlyByTenUsesInOneYearThatHoldsTheDate() {
        Map<LocalDate, PastMini> others = new HashMap<>();
        for (int use = 0; use < 5; use++) {
            others.put(FIRST.minusDays(182 - use), past("NEAR", "FAR"));
            others.put(FIRST.plusDays(182 - use), use == 0 ? past("NEAR") : past("NEAR", "FAR"));
        }
        others.put(FIRST.plusDays(183), past("FAR"));

        List<Constraints> choices = Variety.ofDaily(FIRST, others, Set.of());

        assertThat(choices)
                .noneMatch(constraints -> constraints.word().test("NEAR"))
                .anyMatch(constraints -> constraints.word().test("FAR"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ru"})
    void fiveHundredPracticeMinisDifferAndLeaveOutLateAndSecretWords(String language) {
        Set<String> secret = dailies(
                        language, FIRST.datesUntil(FIRST.plusDays(3)).toList())
                .values()
                .stream()
                .flatMap(daily -> PastMini.of(daily).answers().stream())
                .collect(Collectors.toSet());
        List<PastMini> met = new ArrayList<>();

        while (met.size() < 500) {
            PastMini mini = PastMini.of(
                    mini(Composer.ofPractice(LEXICONS.of(language), met, random), Variety.ofPractice(met, secret)));

            assertThat(mini.answers()).doesNotContainAnyElementsOf(secret);
            assertThat(Constraints.DAILY.grid().test(mini.answers())).isFalse();
            assertThat(met.stream().limit(10)).allMatch(late -> Collections.disjoint(late.answers(), mini.answers()));
            met.add(0, mini);
        }

        assertThat(met).map(PastMini::answers).doesNotHaveDuplicates();
    }

    /** Makes the dailies in the order given, as the server does, and returns them in the order of their dates. */
    private Map<LocalDate, Puzzle> dailies(String language, List<LocalDate> dates) {
        Map<LocalDate, Puzzle> dailies = new TreeMap<>();
        TreeMap<LocalDate, PastMini> past = new TreeMap<>();
        for (LocalDate date : dates) {
            Map<LocalDate, PastMini> around = past.subMap(date.minusDays(364), date.plusDays(365));
            Puzzle mini = mini(
                    Composer.ofDaily(LEXICONS.of(language), date, around, random),
                    Variety.ofDaily(date, around, Set.of()));
            dailies.put(date, mini);
            past.put(date, PastMini.of(mini));
        }
        return dailies;
    }

    /** Looks at the last ten weeks, when the fewest fresh clues are left. */
    private static void assertHarderFromMondayToFriday(Map<LocalDate, Puzzle> dailies) {
        Map<DayOfWeek, Double> hardness = dailies.entrySet().stream()
                .skip(dailies.size() - 70L)
                .collect(Collectors.groupingBy(
                        daily -> daily.getKey().getDayOfWeek(),
                        Collectors.flatMapping(
                                daily -> cluesOf(daily.getValue()),
                                Collectors.averagingInt(
                                        clue -> clue.difficulty().compareTo(Difficulty.EASY)))));

        assertThat(EnumSet.range(DayOfWeek.MONDAY, DayOfWeek.FRIDAY).stream()
                        .map(hardness::get)
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(hardness.get(DayOfWeek.MONDAY)).isLessThan(0.5);
        assertThat(hardness.get(DayOfWeek.FRIDAY)).isGreaterThan(1.1);
    }

    private static Puzzle mini(Composer composer, List<Constraints> choices) {
        Puzzle puzzle = composer.compose(choices).orElseThrow();
        assertThat(puzzle).matches(MiniShape::fits);
        assertThat(puzzle.words())
                .allMatch(word -> word.hint() != null && !word.hint().equals(word.clue()));
        return puzzle;
    }

    private static Stream<Clue> cluesOf(Puzzle english) {
        return english.words().stream()
                .flatMap(word -> LEXICONS.of("en")
                        .cluesOf(english.answerOf(word))
                        .filter(clue -> clue.text().equals(word.clue())));
    }

    private static PastMini past(String... answers) {
        return new PastMini(Set.of(answers), "");
    }
}
