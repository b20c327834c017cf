package dev.gridhall.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import dev.gridhall.support.ServerProcess;
import dev.gridhall.support.TestDatabase;
import dev.gridhall.support.TestServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tools.jackson.databind.JsonNode;

/** The default run kills twice; src/test/README.md has the command for the long form. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs POSIX signals")
class CrashApiTest extends ApiTest {

    private static final int KILLS = Integer.getInteger("kills", 2);
    private static final int MOVES = Integer.getInteger("moves", 1000);
    private static final int PLAYERS = 8;
    private static final long MAX_FOLDER_BYTES = 100_000_000;

    private final TestDatabase database = new TestDatabase();

    @Test
    void everyAcknowledgedMoveSurvivesKillsAndTheFolderStaysSmall() throws IOException {
        List<Mover> movers = new ArrayList<>();
        long largest = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            try (ServerProcess process = new ServerProcess(database).awaitReady()) {
                movers.forEach(mover -> mover.checkAt(process.address()));
                while (movers.size() < PLAYERS) {
                    movers.add(new Mover(process.stranger().asNewGuest()));
                }
                moveUntilKilled(process, movers);
            }
            largest = Math.max(largest, folderBytes());
        }
        // The last server is not killed, so it can run in this JVM, where it starts far sooner.
        clock.atTheRealTime(() -> {
            try (TestServer last = new TestServer(database)) {
                movers.forEach(mover -> mover.checkAt(last.address()));
            }
        });
        System.out.printf(
                "%d kills, %d moves, none lost; the data folder held at most %.1f MB%n", KILLS, MOVES, largest / 1e6);
        assertThat(largest).isLessThan(MAX_FOLDER_BYTES);
    }

    @Test
    void shutdownFinishesTheRequestInFlight() throws IOException {
        try (ServerProcess process = new ServerProcess(database).awaitReady();
                Socket socket = new Socket(
                        process.address().getHost(), process.address().getPort())) {
            BufferedReader reply =
                    new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.US_ASCII));
            send(socket, "POST /api/v1/auth/guest HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n");
            send(socket, "Content-Type: application/json\r\nContent-Length: 2\r\n\r\n");
            assertThat(reply.readLine()).startsWith("HTTP/1.1 100");

            process.askToStop();
            await().until(() -> refusesConnections(process.address()));
            send(socket, "{}");

            assertThat(reply.lines().filter(line -> !line.isEmpty()).findFirst())
                    .get()
                    .asString()
                    .startsWith("HTTP/1.1 201");
        }
    }

    /** The kill falls while the other players are in the middle of their moves. */
    private static void moveUntilKilled(ServerProcess process, List<Mover> movers) {
        AtomicInteger left = new AtomicInteger(MOVES / KILLS);
        together(PLAYERS, index -> {
            while (movers.get(index).move()) {
                if (left.decrementAndGet() == 0) {
                    process.kill();
                }
            }
            return index;
        });
        assertThat(left.get()).isNotPositive();
    }

    private long folderBytes() throws IOException {
        try (Stream<Path> files = Files.list(database.folder())) {
            return files.mapToLong(file -> file.toFile().length()).sum();
        }
    }

    private static void send(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.US_ASCII));
    }

    private static boolean refusesConnections(URI server) throws IOException {
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            return !socket.isConnected();
        } catch (ConnectException refused) {
            return true;
        }
    }

    /** Alternates between a run and a crossword, each move with a key, as the reference client sends them. */
    private static final class Mover {

        private final String run;
        private final String crossword;
        private final JsonNode firstWord;
        private Client player;
        private int acknowledged;

        Mover(Client player) {
            this.player = player;
            this.run = player.start("/runs", null);
            this.crossword = player.start("/crossword-games", null);
            this.firstWord = player.read(crossword).at("/crossword/words/0");
        }

        boolean move() {
            Client keyed = player.withKey(
                    UUID.nameUUIDFromBytes(Integer.toString(acknowledged).getBytes(StandardCharsets.UTF_8))
                            .toString());
            boolean on = acknowledged % 4 < 2;
            Map<String, Object> cell = Map.of(
                    "row", firstWord.path("startRow"), "col", firstWord.path("startCol"), "value", on ? "A" : "B");
            try {
                Reply reply = acknowledged % 2 == 0
                        ? Oracle.move(keyed, run, on ? "flag" : "unflag", new Tile(0, 0))
                        : keyed.post(crossword + "/moves", Map.of("action", "write", "cells", List.of(cell)));
                reply.expect(200);
                acknowledged++;
                return true;
            } catch (UncheckedIOException killed) {
                return false;
            }
        }

        /** The move that was in flight is retried with its key, so it counts once whether or not it had been saved. */
        void checkAt(URI restarted) {
            player = player.at(restarted);
            assertThat(move()).isTrue();
            int saved = player.read(run).path("version").asInt()
                    + player.read(crossword).path("version").asInt()
                    - 2;
            assertThat(saved).isEqualTo(acknowledged);
        }
    }
}
