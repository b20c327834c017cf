package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.H2Only;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import dev.gridhall.support.ServerProcess;
import dev.gridhall.support.TestDatabase;
import dev.gridhall.support.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A limit on the size of the server's files stands in for a full disk: both fail its writes, and it needs no root. */
@H2Only
class FullDiskApiTest extends ApiTest {

    private static final Path PRLIMIT = Path.of("/usr/bin/prlimit");

    @Test
    void whileTheDiskIsFullCallersGet503AndThenServiceResumesWithNothingLost() throws IOException {

        assumeTrue(Files.isExecutable(PRLIMIT), "This needs prlimit, from util-linux");
        TestDatabase database = new TestDatabase();
        Client player;
        String run;
        try (ServerProcess process = new ServerProcess(database).awaitReady()) {
            player = process.stranger().asNewGuest();
            run = player.start("/runs", null);
            List<Supplier<Reply>> writes = List.of(
                    () -> Oracle.move(player, run, "flag", new Tile(0, 0)),
                    () -> Oracle.move(player.withKey("k"), run, "flag", new Tile(0, 1)),
                    () -> player.post("/hurdle-sessions"),
                    () -> process.stranger().post("/auth/guest"));

            // Each kind of write takes a turn at being the one that finds the disk full.
            for (Supplier<Reply> write : writes) {
                JsonNode acknowledged = player.read("/me/export");
                limitFileSize(process, "0");
                write.get().expectProblem(503, "database-unavailable");
                writes.forEach(later -> later.get().expectProblem(503, "database-unavailable"));
                player.get(run).expectProblem(503, "database-unavailable");
                assertThat(probes(player)).containsExactly(503, 200);

                limitFileSize(process, "unlimited");
                assertThat(probes(player)).containsExactly(200, 200);
                assertThat(player.read("/me/export").toString()).isEqualTo(acknowledged.toString());
                assertThat(write.get().status()).isIn(200, 201);
            }
        }
        clock.atTheRealTime(() -> {
            try (TestServer restarted = new TestServer(database)) {
                assertThat(player.at(restarted.address())
                                .read(run)
                                .at("/board/0")
                                .asString())
                        .isEqualTo("FF#######");
            }
        });
    }

    private static List<Integer> probes(Client client) {
        return Stream.of("readiness", "liveness")
                .map(name ->
                        client.exchange("GET", "/actuator/health/" + name, null).status())
                .toList();
    }

    /** Sets only the soft limit, which any user may raise again. */
    private static void limitFileSize(ServerProcess process, String bytes) throws IOException {
        Process prlimit =
                new ProcessBuilder(PRLIMIT.toString(), "--pid=" + process.pid(), "--fsize=" + bytes + ":").start();
        assertThat(prlimit.onExit().join().exitValue()).isZero();
    }
}
