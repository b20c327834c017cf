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
import java.util.Arrays;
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
            Times theirs = timeMines(mines, floor);
            Times ours = timeOurs(floor, BOARDS, random);
            System.out.printf(
                    Locale.ROOT,
                    "| %dx%d/%d | %.3f | %.3f | %.3f | %.3f | %.1f | %.1f |%n",
                    floor.cols(),
                    floor.rows(),
                    floor.monsterCount(),
                    ours.median(),
                    ours.p99(),
                    theirs.median(),
                    theirs.p99(),
                    theirs.median() / ours.median(),
                    theirs.p99() / ours.p99());
        }
    }

    private static Times timeOurs(Floor floor, int boards, SplittableRandom random) {
        MonsterPlacer placer = Placers.of(BoardLayout.NO_GUESS, random);
        double[] millis = new double[boards];
        for (int board = 0; board < boards; board++) {
            Tile opening = new Tile(random.nextInt(floor.rows()), random.nextInt(floor.cols()));
            long start = System.nanoTime();
            int monsters = placer.place(floor, opening).cardinality();
            millis[board] = (System.nanoTime() - start) / 1e6;
            if (monsters != floor.monsterCount()) {
                throw new IllegalStateException(monsters + " monsters on " + floor);
            }
        }
        return Times.of(millis);
    }

    private static Times timeMines(Path mines, Floor floor) throws IOException, InterruptedException {
        String size = floor.cols() + "x" + floor.rows() + "n" + floor.monsterCount();
        Process process = new ProcessBuilder(mines.toString(), "--generate", "" + BOARDS, "--time-generation", size)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        double[] millis;
        // Each line reads "Mines 9x9n8#<seed>: <seconds>".
        try (BufferedReader output = process.inputReader()) {
            millis = output.lines()
                    .mapToDouble(line -> 1000 * Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                    .toArray();
        }
        if (process.waitFor() != 0 || millis.length != BOARDS) {
            throw new IOException(mines + " timed " + millis.length + " of " + BOARDS + " boards");
        }
        return Times.of(millis);
    }

    private record Times(double median, double p99) {

        static Times of(double[] millis) {
            Arrays.sort(millis);
            return new Times(millis[millis.length / 2], millis[millis.length * 99 / 100]);
        }
    }
}
