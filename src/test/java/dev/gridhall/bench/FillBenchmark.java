package dev.gridhall.bench;

import dev.gridhall.crossword.generate.autofill.FillLists;
import dev.gridhall.crossword.generate.autofill.ScoredWords;
import dev.gridhall.crossword.generate.bank.WordBanks;
import dev.gridhall.crossword.generate.fill.Outcome;
import dev.gridhall.crossword.generate.fill.Shape;
import dev.gridhall.crossword.generate.mini.Lexicons;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * Fills newspaper-style grids from the English list, taking turns with qxw. The grids are drawn afresh, or read from a
 * JSON file of named sets of grids, each a list of rows.
 */
public final class FillBenchmark {

    private static final Duration LIMIT = Duration.ofSeconds(5);
    private static final int GRIDS = 12;
    private static final int WARM_UP_GRIDS = 20;
    private static final double SHARE_OF_BLOCKS = 0.18;
    private static final int LONGEST_WORD = 13;

    private FillBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        RandomGenerator random = new SplittableRandom();
        Map<String, List<List<String>>> sets = arguments.length > 0
                ? JsonMapper.shared().readValue(Path.of(arguments[0]), new TypeReference<>() {})
                : Map.of("11 × 11", grids(11, GRIDS, random), "15 × 15", grids(15, GRIDS, random));
        Map<String, Integer> scores = new FillLists(null, Lexicons.load(null), WordBanks.load(null)).builtIn("en");
        ScoredWords words = ScoredWords.of(scores);
        grids(11, WARM_UP_GRIDS, random).forEach(grid -> millisToFill(words, Shape.of(grid), LIMIT.dividedBy(20)));

        System.out.println("| Grids | Filled by | Filled | Median, ms |\n|---|---|---|---|");
        try (Qxw qxw = new Qxw(scores.keySet(), "AZ", 0)) {
            for (Map.Entry<String, List<List<String>>> set : new TreeMap<>(sets).entrySet()) {
                Latencies ours = new Latencies();
                Latencies theirs = new Latencies();
                for (List<String> grid : set.getValue()) {
                    ours.add(millisToFill(words, Shape.of(grid), LIMIT));
                    theirs.add(qxw.millisToFill(Shape.of(grid), LIMIT));
                }
                print(set.getKey(), "Gridhall", ours);
                print(set.getKey(), "qxw", theirs);
            }
        }
    }

    private static double millisToFill(ScoredWords words, Shape shape, Duration limit) {
        long start = System.nanoTime();
        Outcome outcome = words.fill(
                shape, shape.slots(), new SplittableRandom(), () -> System.nanoTime() - start < limit.toNanos());
        return outcome instanceof Outcome.Filled ? (System.nanoTime() - start) / 1e6 : Double.POSITIVE_INFINITY;
    }

    /** Draws grids with about as many words as a newspaper's: from 38 in 11 × 11, and from 74 in 15 × 15. */
    static List<List<String>> grids(int size, int count, RandomGenerator random) {
        return Stream.generate(() -> grid(size, random))
                .filter(grid -> {
                    List<Slot> slots = Shape.of(grid).slots();
                    return slots.size() >= size * size / 3 - 2
                            && slots.stream().allMatch(slot -> slot.length() <= LONGEST_WORD);
                })
                .limit(count)
                .toList();
    }

    /** Adds short bars of blocks with half-turn symmetry, keeping each that leaves no word under three letters. */
    private static List<String> grid(int size, RandomGenerator random) {
        Set<Square> blocks = new HashSet<>();
        for (int tries = 0; tries < 1_000 && blocks.size() < size * size * SHARE_OF_BLOCKS - 1; tries++) {
            Set<Square> more = new HashSet<>(blocks);
            int row = random.nextInt(size);
            int col = random.nextInt(size);
            int down = random.nextInt(2);
            for (int left = random.nextInt(1, 4); left > 0 && Math.max(row, col) < size; left--) {
                more.add(new Square(row, col));
                more.add(new Square(size - 1 - row, size - 1 - col));
                row += down;
                col += 1 - down;
            }
            if (more.size() <= size * size * SHARE_OF_BLOCKS + 2
                    && Stream.concat(lines(size, more, false).stream(), lines(size, more, true).stream())
                            .noneMatch(line -> ("#" + line + "#").matches(".*#\\.\\.?#.*"))) {
                blocks = more;
            }
        }
        return lines(size, blocks, false);
    }

    private static List<String> lines(int size, Set<Square> blocks, boolean columns) {
        return IntStream.range(0, size)
                .mapToObj(line -> IntStream.range(0, size)
                        .mapToObj(at ->
                                blocks.contains(columns ? new Square(at, line) : new Square(line, at)) ? "#" : ".")
                        .collect(Collectors.joining()))
                .toList();
    }

    private static void print(String grids, String filler, Latencies times) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %d of %d | %.0f |%n",
                grids,
                filler,
                times.countWithin(LIMIT),
                times.count(),
                times.percentile(50));
    }
}
