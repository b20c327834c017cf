package dev.gridhall.bench;

import dev.gridhall.run.generator.Placers;
import dev.gridhall.run.rules.BoardLayout;
import dev.gridhall.run.rules.Floor;
import dev.gridhall.run.rules.FloorConstants;
import dev.gridhall.run.rules.MonsterPlacer;
import dev.gridhall.run.rules.Tile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Times no-guess boards beside Simon Tatham's Mines, both from random openings. Mines reports its own processor time
 * for each board, which leaves out its start-up; ours is elapsed time. An argument names another path for sgt-mines.
 */
public final class BoardBenchmark {

    private static final int WARM_UP_BOARDS = 3_000;
    private static final int BOARDS = 1_000;

    private BoardBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path mines = Path.of(args.length > 0 ? args[0] : "/usr/games/sgt-mines");
        if (!Files.isExecutable(mines)) {
            System.err.println(mines + " is missing: install Debian's sgt-puzzles, or pass the path of sgt-mines.");
            System.exit(1);
        }
        List<Floor> floors =
                Stream.of(1, 10, 70).map(FloorConstants.STANDARD::floorConfig).toList();
        SplittableRandom random = new SplittableRandom(1);
        floors.forEach(floor -> timeOurs(floor, WARM_UP_BOARDS, random));

        System.out.printf("Java %s, %d boards a size, times in ms%n%n", Runtime.version(), BOARDS);
        System.out.println("| Board | Gridhall median | p99 | Mines median | p99 | Median ratio | p99 ratio |");
        System.out.println("|---|---|---|---|---|---|---|");
        for (Floor floor : floors) {
            Latencies theirs = timeMines(mines, floor);
            Latencies ours = timeOurs(floor, BOARDS, random);
            System.out.printf(
                    Locale.ROOT,
                    "| %dx%d/%d | %.3f | %.3f | %.3f | %.3f | %.1f | %.1f |%n",
                    floor.cols(),
                    floor.rows(),
                    floor.monsterCount(),
                    ours.percentile(50),
                    ours.percentile(99),
                    theirs.percentile(50),
                    theirs.percentile(99),
                    theirs.percentile(50) / ours.percentile(50),
                    theirs.percentile(99) / ours.percentile(99));
        }
    }

    private static Latencies timeOurs(Floor floor, int boards, SplittableRandom random) {
        MonsterPlacer placer = Placers.of(BoardLayout.NO_GUESS, random);
        Latencies times = new Latencies();
        for (int board = 0; board < boards; board++) {
            Tile opening = new Tile(random.nextInt(floor.rows()), random.nextInt(floor.cols()));
            long start = System.nanoTime();
            int monsters = placer.place(floor, opening).cardinality();
            times.addSince(start);
            if (monsters != floor.monsterCount()) {
                throw new IllegalStateException(monsters + " monsters on " + floor);
            }
        }
        return times;
    }

    private static Latencies timeMines(Path mines, Floor floor) throws IOException, InterruptedException {
        String size = floor.cols() + "x" + floor.rows() + "n" + floor.monsterCount();
        Process process = new ProcessBuilder(mines.toString(), "--generate", "" + BOARDS, "--time-generation", size)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Latencies times = new Latencies();
        // Each line reads "Mines 9x9n8#<seed>: <seconds>".
        try (BufferedReader output = process.inputReader()) {
            output.lines()
                    .mapToDouble(line -> 1000 * Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                    .forEach(times::add);
        }
        if (process.waitFor() != 0 || times.count() != BOARDS) {
            throw new IOException(mines + " timed " + times.count() + " of " + BOARDS + " boards");
        }
        return times;
    }
}
