package dev.gridhall.crossword.formats;

import static dev.gridhall.crossword.Fixtures.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gridhall.crossword.Fixtures;
import dev.gridhall.crossword.browser.BrowserGame;
import dev.gridhall.crossword.browser.BrowserSave;
import dev.gridhall.crossword.browser.BrowserSaves;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Cell.Trait;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.crossword.rules.Penalty;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.crossword.rules.Word;
import dev.gridhall.refusal.Refusal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class FormatPropertiesTest {

    private static final JsonMapper MAPPER = new JsonMapper();
    private static final List<String> WESTERN = List.of("A", "B", "É", "ß", "0", "7", "#", "-", "HEART", "ÉTÉ");
    private static final List<String> ANY = List.of("A", "Ё", "Й", "Ω", "釣", "😀", "0", "7", "#", ".", "A:B", "ЛЕС");
    private static final List<String> TEXTS = List.of("Plain", "x < y", "R&D <b>", "Ã©", "Ёж 🦔");
    private static final List<String> MORE_TEXTS = List.of("<b>tag</b>", "R&D &amp; co", "It’s “so”");
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "-1",
            "0",
            "2",
            "1e999",
            "99999999999",
            "true",
            "\"\"",
            "\"#\"",
            "\"1-2\"",
            "[]",
            "[[]]",
            "[1, 1]",
            "{}");
    private static final int DAMAGED_COPIES = 20;

    @Property(seed = "1", tries = 100)
    void ipuzHoldsEveryPuzzle(@ForAll Random random) {
        Puzzle puzzle = puzzle(random, true);
        assertThat(unlabelled(PuzzleFiles.read(PuzzleFiles.toIpuz(puzzle)))).isEqualTo(puzzle);
    }

    @Property(seed = "2", tries = 100)
    void puzHoldsEveryWesternBlockPuzzle(@ForAll Random random) {
        Puzzle puzzle = puzzle(random, false);
        assertThat(PuzzleFiles.read(PuzzleFiles.toPuz(puzzle))).isEqualTo(puzzle);
    }

    @Property(seed = "3", tries = 100)
    void aSaveResumesEveryGame(@ForAll Random random) {
        BrowserGame game = game(random);
        BrowserSave save = BrowserSaves.write(game);
        BrowserGame resumed = BrowserSaves.read(MAPPER.writeValueAsBytes(save));
        assertThat(Fixtures.words(resumed.puzzle())).isEqualTo(Fixtures.words(game.puzzle()));
        assertThat(resumed.penalties()).isEqualTo(game.penalties());
        assertThat(BrowserSaves.write(resumed)).isEqualTo(save);
    }

    @Property(seed = "4", tries = 50)
    void aDamagedFileIsReadOrRefused(@ForAll Random random) {
        byte[] puz = PuzzleFiles.toPuz(puzzle(random, false));
        byte[] ipuz = PuzzleFiles.toIpuz(puzzle(random, true));
        for (int copy = 0; copy < DAMAGED_COPIES; copy++) {
            assertReadOrRefused(PuzzleFiles::read, damaged(puz, random));
            assertReadOrRefused(PuzzleFiles::read, damaged(ipuz, random));
            assertReadOrRefused(PuzzleFiles::read, withOddValue(ipuz, random));
            assertReadOrRefused(PuzzleFiles::read, damaged(json(JpzTest.RING), random));
            assertReadOrRefused(PuzzleFiles::read, damaged(JpzTest.zip(json(JpzTest.RING)), random));
            assertReadOrRefused(PuzzleFiles::read, damaged(XdTest.HEADED.getBytes(UTF_8), random));
        }
    }

    @Property(seed = "5", tries = 50)
    void aDamagedSaveIsReadOrRefused(@ForAll Random random) {
        byte[] save = MAPPER.writeValueAsBytes(BrowserSaves.write(game(random)));
        for (int copy = 0; copy < DAMAGED_COPIES; copy++) {
            assertReadOrRefused(BrowserSaves::read, damaged(save, random));
            assertReadOrRefused(BrowserSaves::read, withOddValue(save, random));
        }
    }

    private static void assertReadOrRefused(Consumer<byte[]> reader, byte[] bytes) {
        Throwable thrown = catchThrowable(() -> reader.accept(bytes));
        if (thrown != null) {
            assertThat(thrown).isInstanceOf(Refusal.class);
        }
    }

    private static byte[] damaged(byte[] file, Random random) {
        if (random.nextInt(4) == 0) {
            return Arrays.copyOf(file, random.nextInt(file.length));
        }
        byte[] copy = file.clone();
        for (int left = random.nextInt(3); left >= 0; left--) {
            copy[random.nextInt(copy.length)] =
                    random.nextBoolean() ? (byte) random.nextInt() : file[random.nextInt(file.length)];
        }
        return copy;
    }

    /** Still well-formed JSON, so the damage gets past the parser. */
    private static byte[] withOddValue(byte[] json, Random random) {
        JsonNode root = MAPPER.readTree(json);
        List<Consumer<JsonNode>> places = new ArrayList<>();
        collectPlaces(root, places);
        pick(places, random).accept(MAPPER.readTree(pick(ODD_VALUES, random)));
        return MAPPER.writeValueAsBytes(root);
    }

    private static void collectPlaces(JsonNode node, List<Consumer<JsonNode>> places) {
        if (node instanceof ObjectNode object) {
            object.propertyNames().forEach(name -> places.add(value -> object.set(name, value)));
        }
        if (node instanceof ArrayNode array) {
            for (int index = 0; index < array.size(); index++) {
                int at = index;
                places.add(value -> array.set(at, value));
            }
        }
        node.forEach(child -> collectPlaces(child, places));
    }

    private static BrowserGame game(Random random) {
        Puzzle puzzle = puzzle(random, true);
        List<String> letters = puzzle.cells().stream()
                .map(cell -> cell == null || random.nextBoolean() ? "" : pick(ANY, random))
                .toList();
        List<Penalty> penalties = puzzle.words().stream()
                .map(word -> new Penalty(random.nextBoolean(), random.nextBoolean()))
                .toList();
        return new BrowserGame(
                "id", puzzle, Difficulty.EASY, null, letters, random.nextInt(9999), penalties, Instant.EPOCH);
    }

    /** With {@code beyondPuz} it has any alphabet, bars, hints, links, and words that are unclued or cut short. */
    private static Puzzle puzzle(Random random, boolean beyondPuz) {
        int rows = 1 + random.nextInt(6);
        int cols = 2 + random.nextInt(6);
        Map<Square, Cell> cells = new HashMap<>();
        for (Square square : Grid.squares(rows, cols)) {
            if (random.nextInt(5) > 0) {
                cells.put(square, cell(random, beyondPuz));
            }
        }
        // So that there is always a word to solve.
        cells.put(new Square(0, 0), Cell.of("O"));
        cells.put(new Square(0, 1), Cell.of("K"));
        Grid grid = new Grid(rows, cols, cells);
        List<Word> words = new ArrayList<>();
        for (Slot run : grid.runs()) {
            boolean odd = beyondPuz && !words.isEmpty();
            if (!(odd && rarely(random))) {
                words.add(new Word(
                        run.start(),
                        run.direction(),
                        run.length() - (odd && rarely(random) ? 1 : 0),
                        pick(odd && rarely(random) ? MORE_TEXTS : TEXTS, random),
                        odd && random.nextBoolean() ? pick(TEXTS, random) : null,
                        odd && rarely(random) ? 0 : null));
            }
        }
        return grid.toPuzzle(words, new Credits(pick(TEXTS, random), null, pick(TEXTS, random), pick(TEXTS, random)));
    }

    private static Cell cell(Random random, boolean beyondPuz) {
        Set<Trait> traits = (beyondPuz ? Stream.of(Trait.values()) : Stream.of(Trait.CIRCLED, Trait.GIVEN))
                .filter(trait -> rarely(random))
                .collect(Collectors.toSet());
        List<String> others = beyondPuz && rarely(random) ? List.of(pick(ANY, random)) : List.of();
        return new Cell(
                pick(beyondPuz ? ANY : WESTERN, random), others, traits, "", beyondPuz && rarely(random) ? "z" : "");
    }

    /** An export numbers runs that have no clue, too. */
    private static Puzzle unlabelled(Puzzle puzzle) {
        return Grid.of(puzzle).numbered(List.of()).toPuzzle(puzzle.words(), puzzle.credits());
    }

    private static boolean rarely(Random random) {
        return random.nextInt(8) == 0;
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
