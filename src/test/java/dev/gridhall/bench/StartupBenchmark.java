package dev.gridhall.bench;

import dev.gridhall.support.ServerProcess;
import dev.gridhall.support.TestDatabase;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Seconds from launch to readiness on a migrated PostgreSQL, for the plain jar and as the image runs it. */
public final class StartupBenchmark {

    private static final int ROUNDS = 5;
    private static final String PLAIN = "the plain jar";

    private final TestDatabase database = new TestDatabase();

    private StartupBenchmark() {}

    public static void main(String[] args) throws IOException {
        new StartupBenchmark().compare();
    }

    /** The ways take turns, so that drift hits both. */
    private void compare() throws IOException {
        Map<String, List<String>> ways = new LinkedHashMap<>();
        ways.put(PLAIN, List.of("-Xmx256m", "-jar", Image.JAR));
        ways.put("the image", Image.javaArguments());

        double migrating = millisToReady(Image.javaArguments());
        Map<String, Latencies> starts = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, List<String>> way : ways.entrySet()) {
                starts.computeIfAbsent(way.getKey(), name -> new Latencies()).add(millisToReady(way.getValue()));
            }
        }

        double plain = starts.get(PLAIN).percentile(50);
        System.out.printf("The image's first start, which migrates: %.1f s%n", migrating / 1e3);
        System.out.printf("%-16s %8s %6s%n", "start", "median s", "ratio");
        starts.forEach((name, times) -> System.out.printf(
                "%-16s %8.1f %6.2f%n", name, times.percentile(50) / 1e3, times.percentile(50) / plain));
    }

    private double millisToReady(List<String> javaArguments) throws IOException {
        long launch = System.nanoTime();
        try (ServerProcess server = new ServerProcess(javaArguments, database)) {
            server.awaitReady();
            return (System.nanoTime() - launch) / 1e6;
        }
    }
}
