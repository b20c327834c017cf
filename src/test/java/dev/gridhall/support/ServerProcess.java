package dev.gridhall.support;

import static org.awaitility.Awaitility.await;

import dev.gridhall.GridhallApplication;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** The real application in a process of its own, with a 256 MB heap, so that a test can signal or kill it. */
public final class ServerProcess implements AutoCloseable {

    private final Process process;
    private final URI address;
    private final Path log;

    /** Returns at once; see {@link #awaitReady()}. */
    public ServerProcess(TestDatabase database, String... settings) throws IOException {
        this(fromClasses(), MigratedH2.copyInto(database, settings), settings);
    }

    public ServerProcess(List<String> javaArguments, TestDatabase database, String... settings) throws IOException {
        int port = freePort();
        address = URI.create("http://127.0.0.1:" + port);
        log = Files.createDirectories(database.folder().resolve("logs")).resolve(port + ".log");
        List<String> command = new ArrayList<>(javaArguments);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        String[] withPort = Stream.concat(Stream.of(settings), Stream.of("server.port=" + port))
                .toArray(String[]::new);
        command.addAll(TestServer.arguments(database, withPort));
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    /** The server gets this JVM's options for a quick start, and skips the API document, which no such test reads. */
    public static List<String> fromClasses(String... javaOptions) {
        List<String> arguments = new ArrayList<>(List.of(javaOptions));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-XX:"))
                .forEach(arguments::add);
        arguments.addAll(List.of(
                "-Xms256m",
                "-Xmx256m",
                "-Dspring.aot.enabled=" + TestServer.PROCESSED,
                "-Dspringdoc.api-docs.enabled=false",
                "-Dspring.data.jpa.repositories.bootstrap-mode=lazy",
                "-cp",
                System.getProperty("java.class.path"),
                GridhallApplication.class.getName()));
        return arguments;
    }

    /** Below the range that outgoing connections draw on, or one of them could take the port during start-up. */
    public static int freePort() {
        return ThreadLocalRandom.current()
                .ints(100, 10_000, 20_000)
                .filter(ServerProcess::isFree)
                .findFirst()
                .orElseThrow();
    }

    private static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port)) {
            return socket.isBound();
        } catch (IOException taken) {
            return false;
        }
    }

    public ServerProcess awaitReady() {
        await().atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(100))
                .ignoreException(UncheckedIOException.class)
                .until(() -> {
                    if (!process.isAlive()) {
                        throw new IllegalStateException("The server did not start:\n" + Files.readString(log));
                    }
                    return stranger()
                                    .exchange("GET", "/actuator/health/readiness", null)
                                    .status()
                            == 200;
                });
        return this;
    }

    public URI address() {
        return address;
    }

    public Client stranger() {
        return new Client(address);
    }

    public long pid() {
        return process.pid();
    }

    /** SIGTERM. */
    public void askToStop() {
        process.destroy();
    }

    /** SIGTERM, and waits for the end. */
    public void stop() {
        askToStop();
        process.onExit().join();
    }

    /** SIGKILL. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
