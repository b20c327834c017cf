package dev.gridhall.bench;

import dev.gridhall.support.ServerProcess;
import dev.gridhall.support.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Seconds from launch to readiness on a migrated PostgreSQL, after each of the Dockerfile's steps. */
public final class StartupBenchmark {

    private static final int ROUNDS = 5;
    private static final int FIRST_JAVA_WITH_THE_CACHE = 25;
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String JAR = "target/gridhall.jar";

    private final TestDatabase database = new TestDatabase();
    private final Path folder = database.folder().resolve("unpacked");
    private final String unpacked = folder.resolve("gridhall.jar").toString();
    private final Path cache = folder.resolve("gridhall.aot");

    private StartupBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (Runtime.version().feature() < FIRST_JAVA_WITH_THE_CACHE) {
            throw new IllegalStateException("The image's class cache needs Java " + FIRST_JAVA_WITH_THE_CACHE);
        }
        StartupBenchmark benchmark = new StartupBenchmark();
        benchmark.unpackAndTrain();
        benchmark.compare();
    }

    /** The training start uses a scratch H2 database, as the image's does. */
    private void unpackAndTrain() throws IOException {
        JarServer.run(JAVA, "-Djarmode=tools", "-jar", JAR, "extract", "--destination", folder.toString());
        List<String> training = new ArrayList<>(List.of(JAVA));
        training.addAll(JarServer.withImageOptions(
                "-XX:AOTCacheOutput=" + cache,
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-AOTAdapterCaching",
                "-Dspring.context.exit=onRefresh",
                "-jar",
                unpacked,
                "--gridhall.data-dir=" + folder.resolve("training")));
        JarServer.run(training.toArray(String[]::new));
    }

    /** The ways take turns, so that drift hits them all. */
    private void compare() throws IOException {
        Map<String, List<String>> ways = new LinkedHashMap<>();
        ways.put("the jar", JarServer.withImageOptions("-jar", JAR));
        ways.put("unpacked", JarServer.withImageOptions("-jar", unpacked));
        ways.put("unpacked, with the cache", JarServer.withImageOptions("-XX:AOTCache=" + cache, "-jar", unpacked));

        double migrating = millisToReady(ways.get("the jar"));
        Map<String, Latencies> starts = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, List<String>> way : ways.entrySet()) {
                starts.computeIfAbsent(way.getKey(), name -> new Latencies()).add(millisToReady(way.getValue()));
            }
        }

        double plain = starts.get("the jar").percentile(50);
        System.out.printf("The first start, which migrates: %.1f s%n", migrating / 1e3);
        System.out.printf("%-26s %8s %6s%n", "start", "median s", "ratio");
        starts.forEach((name, times) -> System.out.printf(
                "%-26s %8.1f %6.2f%n", name, times.percentile(50) / 1e3, times.percentile(50) / plain));
    }

    private double millisToReady(List<String> javaArguments) throws IOException {
        long launch = System.nanoTime();
        try (ServerProcess server = new ServerProcess(javaArguments, database)) {
            server.awaitReady();
            return (System.nanoTime() - launch) / 1e6;
        }
    }
}
