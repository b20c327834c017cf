package dev.gridhall.bench;

import static dev.gridhall.support.ApiTest.together;
import static java.util.Collections.nCopies;

import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.Client;
import dev.gridhall.support.LargePuzzles;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import dev.gridhall.support.ServerProcess;
import dev.gridhall.support.TestDatabase;
import dev.gridhall.support.UnreadReplies;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** How long one player's heaviest requests keep another player's moves waiting, on H2 with a 256 MB heap. */
public final class StallBenchmark {
    private static final int SLOW_CONNECTIONS = 70;

    private final ServerProcess server;
    private final Client bystander;
    private final String run;

    private StallBenchmark(ServerProcess server) {
        this.server = server;
        this.bystander = guest();
        this.run = bystander.start("/runs", null);
    }

    public static void main(String[] args) throws IOException {
        TestDatabase database = new TestDatabase();
        try (ServerProcess server = new ServerProcess(Image.javaArguments(), database).awaitReady()) {
            new StallBenchmark(server).measure();
        } finally {
            FileSystemUtils.deleteRecursively(database.folder());
        }
    }

    private void measure() {
        Client author = guest();
        IntStream.range(0, 2000).forEach(warmUp -> move());
        System.out.printf("%-44s %-12s %7s %7s %7s%n", "meanwhile", "statuses", "took s", "p50 ms", "max ms");
        during("nothing", () -> {
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(2));
            return List.of();
        });
        during(
                "8 lists of 100 words at once",
                () -> together(
                        8,
                        index ->
                                keyed(guest()).post("/crosswords", words(index)).status()));
        during(
                "100 of the largest files, 4 at once",
                () -> IntStream.range(0, 25)
                        .mapToObj(round -> together(
                                4,
                                index -> keyed(author)
                                        .post("/crosswords/import", LargePuzzles.ipuz(4L * round + index))
                                        .status()))
                        .flatMap(List::stream)
                        .toList());
        during("8 exports of those at once", () -> together(8, index -> download(author, "/me/export")));

        during("a list of their titles", () -> List.of(download(author, "/crosswords/titles?limit=100")));
        readNothing(author);
        challenges(author);
        Map<String, Object> draft =
                Map.of("content", Map.of("grid", List.of("...", "...", "..."), "words", nCopies(95, "Я".repeat(1000))));
        during("50 of the largest drafts", () -> repeat(50, index -> author.post("/crossword-drafts", draft)));
        during(
                "deleting that account",
                () -> List.of(author.send("DELETE", "/me", null).status()));
        uploadAgainAndAgain();
        mergeManySolves();
        exportManyMoves();
        for (int rows : List.of(47_000, 1_000, 5_000)) {
            Client importer = guest();
            Map<String, Object> profile = profile(rows);
            during(
                    "a profile with %,d history rows".formatted(rows),
                    () -> List.of(keyed(importer).post("/me/import", profile).status()));
        }
        Client uploader = guest();
        during(
                SLOW_CONNECTIONS + " bodies that never end",
                () -> together(SLOW_CONNECTIONS, index -> stalledUpload(uploader)));
    }

    private void readNothing(Client author) {
        List<String> puzzles = idsOf(author);
        puzzles.forEach(id -> author.post(author.start("/crossword-games", Map.of("crosswordId", id)) + "/end"));
        during("80 long lists of games, never read", () -> {
            try (UnreadReplies unread = new UnreadReplies()) {
                unread.ask(author, "/crossword-games?limit=100", 80);
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(5));
                return List.of(bystander
                        .exchange("GET", "/actuator/health/liveness", null)
                        .status());
            }
        });
        during("hanging up on those", () -> List.of(author.get("/me").status()));
    }

    private void challenges(Client author) {
        String id = idsOf(author).get(0);
        during(
                "one of those set as 200 challenges",
                () -> repeat(200, index -> author.post("/challenges", Map.of("game", "crossword", "crosswordId", id))));
        during(
                "correcting its title",
                () -> List.of(author.send("PATCH", "/crosswords/" + id, "{'title': 'Corrected'}")
                        .status()));
    }

    private void uploadAgainAndAgain() {
        Client author = guest();
        during(
                "upload, start, end and delete, 120 times",
                () -> repeat(120, index -> {
                    String puzzle = author.start("/crosswords/import", LargePuzzles.ipuz(index));
                    author.post(author.start("/crossword-games", Map.of("crosswordId", Oracle.idOf(puzzle))) + "/end");
                    return author.send("DELETE", puzzle, null);
                }));
    }

    private void mergeManySolves() {
        Client solver = guest();

        repeat(1_500, index -> solveRanked(solver));
        Client account = guest();
        during(
                "merging 1,500 solves",
                () -> List.of(account.post("/me/merge", Map.of("refreshToken", solver.refreshToken()))
                        .status()));
        during(
                "deleting the merged account",
                () -> List.of(account.send("DELETE", "/me", null).status()));
    }

    /** Revealing every cell solves a game, and leaves it ranked. */
    private static Reply solveRanked(Client solver) {
        JsonNode game =
                solver.post("/crossword-games", "{'difficulty': 'easy'}").expect(201);
        JsonNode blocks = game.at("/crossword/blocks");
        List<Map<String, Object>> cells = new ArrayList<>();
        for (int row = 0; row < blocks.size(); row++) {
            String squares = blocks.get(row).asString();
            for (int col = squares.indexOf('.'); col >= 0; col = squares.indexOf('.', col + 1)) {
                cells.add(Map.of("row", row, "col", col));
            }
        }
        Reply solved = solver.post(
                "/crossword-games/" + game.path("id").asString() + "/moves",
                Map.of("action", "reveal", "cells", cells));
        solved.expect(200);
        return solved;
    }

    private void exportManyMoves() {
        Client player = guest();
        together(4, thread -> {
            String own = player.start("/runs", null);
            return repeat(12_500, index -> Oracle.move(keyed(player), own, "flag", new Tile(0, 0)));
        });
        during("an export after 50,000 keyed moves", () -> List.of(download(player, "/me/export")));
        during(
                "deleting that player",
                () -> List.of(player.send("DELETE", "/me", null).status()));
    }

    private static List<Integer> repeat(int times, IntFunction<Reply> call) {
        return IntStream.range(0, times).mapToObj(call).map(Reply::status).toList();
    }

    private static List<String> idsOf(Client author) {
        return author.read("/crosswords/titles?limit=100")
                .path("items")
                .valueStream()
                .map(title -> title.path("id").asString())
                .toList();
    }

    private void during(String name, Supplier<List<Integer>> heavy) {
        long start = System.nanoTime();
        CompletableFuture<List<Integer>> statuses =
                CompletableFuture.supplyAsync(heavy, task -> new Thread(task).start());
        Latencies moves = new Latencies();
        do {
            moves.add(move());
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        } while (!statuses.isDone());
        System.out.printf(
                "%-44s %-12s %7.1f %7.1f %7.0f%n",
                name,
                new TreeSet<>(statuses.join()),
                (System.nanoTime() - start) / 1e9,
                moves.percentile(50),
                moves.percentile(100));
    }

    private Reply move() {
        return Oracle.move(keyed(bystander), run, "flag", new Tile(0, 0));
    }

    /** Reads a reply to its end without keeping it. */
    private int download(Client player, String path) {
        HttpRequest request = HttpRequest.newBuilder(server.address().resolve("/api/v1" + path))
                .header("Authorization", player.headers().get("Authorization"))
                .build();
        return HttpClient.newHttpClient()
                .sendAsync(request, HttpResponse.BodyHandlers.discarding())
                .join()
                .statusCode();
    }

    private int stalledUpload(Client player) {
        String head =
                "POST /api/v1/crosswords/import HTTP/1.1\r\nHost: localhost\r\nAuthorization: %s\r\nContent-Length: 9000\r\n\r\n{";
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            socket.getOutputStream()
                    .write(head.formatted(player.headers().get("Authorization")).getBytes(StandardCharsets.US_ASCII));
            return Integer.parseInt(
                    new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split(" ")[1]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Client guest() {
        return server.stranger().asNewGuest();
    }

    private static Client keyed(Client player) {
        return player.withKey(UUID.randomUUID().toString());
    }

    private static Map<String, Object> words(int seed) {
        Random random = new Random(seed);
        return Map.of(
                "words",
                Stream.generate(() -> new String(random.ints(12, 'A', 'M').toArray(), 0, 12))
                        .map(word -> Map.of("word", word, "clue", "A clue"))
                        .limit(100)
                        .toList());
    }

    /** A solve a day with two new words. The longest history has only dates, to fit into an upload. */
    private static Map<String, Object> profile(int rows) {
        boolean full = rows <= 5_000;
        List<Map<String, ?>> history = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            String date = LocalDate.of(2026, 1, 1).minusDays(row % 9000).toString();
            history.add(
                    full
                            ? Map.of("date", date, "score", 540, "crosswordId", "id" + row, "category", "Наука")
                            : Map.of("date", date));
        }
        List<String> words = IntStream.range(0, full ? 2 * rows : 0)
                .mapToObj(word -> "СЛОВО" + word)
                .toList();
        return Map.of(
                "stats",
                Map.of("points", 1),
                "history",
                history,
                "themeProgress",
                Map.of("Наука", Map.of("completedWords", words)));
    }
}
