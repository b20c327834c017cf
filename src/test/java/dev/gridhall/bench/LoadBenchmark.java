package dev.gridhall.bench;

import dev.gridhall.platform.h2.EmbeddedFile;
import dev.gridhall.support.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Saved moves a second under wrk, each with a key, for this checkout and the last release taking turns. */
public final class LoadBenchmark implements AutoCloseable {

    private static final int CONNECTIONS = 32;
    private static final int TURNS = 3;
    private static final int SECONDS = 10;
    private static final int WARM_UP_SECONDS = 60;

    /** Three moves in each game, so that every player is past the day's first solve, which has a commit of its own. */
    private static final int WARM_UP_MOVES = 3 * 3 * Crowd.PLAYERS;

    private final TestDatabase database = new TestDatabase();
    private final JarServer server;
    private final Crowd crowd;
    private final long seatedBytes;
    private final Latencies rates = new Latencies();
    private final Latencies p99s = new Latencies();
    private final Latencies loneMoves = new Latencies();

    /** Warms up on few connections first: on a small machine, a full load leaves the JIT compiler no time to work. */
    private LoadBenchmark(Path checkout) throws IOException {
        server = new JarServer(database, Image.javaArguments(checkout));
        crowd = new Crowd(server);
        seatedBytes = fileBytes();
        load(WARM_UP_SECONDS, 2);
        do {
            load(WARM_UP_SECONDS, CONNECTIONS);
        } while (crowd.sent() < WARM_UP_MOVES);
    }

    /** The arguments are the database, which the script has chosen already, and the minutes of a soak. */
    public static void main(String[] args) throws IOException {
        System.out.printf("Seating %,d players on each server and warming up%n", Crowd.PLAYERS);
        try (LoadBenchmark release = new LoadBenchmark(Path.of("target", "release"));
                LoadBenchmark today = new LoadBenchmark(Path.of(""))) {
            for (int turn = 0; turn < TURNS; turn++) {
                release.takeTurn();
                today.takeTurn();
            }
            System.out.println("         a second (range)       p99 ms  lone ms  own MB  mapped MB  file bytes a move");
            release.report("release");
            today.report("today");
            System.out.printf("Ratio: %.2f%n", today.rates.percentile(50) / release.rates.percentile(50));
            today.soak(args.length < 2 ? 0 : Integer.parseInt(args[1]));
            release.requireAllSaved();
            today.requireAllSaved();
        }
    }

    private void takeTurn() throws IOException {
        loneMoves.add(load(2, 1).medianMillis);
        Load load = load(SECONDS, CONNECTIONS);
        rates.add(load.rate);
        p99s.add(load.p99Millis);
    }

    private void report(String name) throws IOException {
        System.out.printf(
                "%-8s %8.0f (%5.0f-%5.0f) %7.1f %8.2f %7.0f %10.0f %18d%n",
                name,
                rates.percentile(50),
                rates.percentile(0),
                rates.percentile(100),
                p99s.percentile(50),
                loneMoves.percentile(50),
                server.megabytes("RssAnon"),
                server.megabytes("RssFile"),
                (fileBytes() - seatedBytes) / crowd.sent());
    }

    private void soak(int minutes) throws IOException {
        for (int minute = 1; minute <= minutes; minute++) {
            Load load = load(60, CONNECTIONS);
            System.out.printf(
                    "minute %2d: %5.0f a second, p99 %.1f ms, %.1f MB live heap%n",
                    minute, load.rate, load.p99Millis, server.liveHeapMegabytes());
        }
    }

    private void requireAllSaved() {
        long saved = crowd.savedMoves();
        if (saved != crowd.sent()) {
            throw new IllegalStateException("%d moves were sent, and %d saved".formatted(crowd.sent(), saved));
        }
    }

    private long fileBytes() throws IOException {
        EmbeddedFile file = new EmbeddedFile(database.folder());
        return file.exists() ? Files.size(file.path()) : 0;
    }

    private Load load(int seconds, int connections) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("wrk -t1 -c%d -d%d --timeout 20 -s target/test-classes/bench/moves.lua %s --"
                        .formatted(connections, seconds, server.address())
                        .split(" ")));
        command.addAll(crowd.plan());
        String output = JarServer.run(command.toArray(String[]::new));
        long[] result = Stream.of(
                        output.substring(output.lastIndexOf("result ")).strip().split(" "))
                .skip(1)
                .mapToLong(Long::parseLong)
                .toArray();
        if (result[1] > 0) {
            throw new IllegalStateException("%d of %d replies failed:%n%s".formatted(result[1], result[0], output));
        }
        crowd.hasSent(result[5]);
        // wrk hangs up on its last requests, which the server still completes.
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
        return new Load(result[0] * 1e6 / result[2], result[3] / 1e3, result[4] / 1e3);
    }

    @Override
    public void close() {
        server.close();
    }

    private record Load(double rate, double medianMillis, double p99Millis) {}
}
