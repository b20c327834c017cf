package dev.gridhall.bench;

import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Whether a move costs more with a long history behind it. The two sides take turns, so that drift hits both. */
public final class HistoryBenchmark {

    private static final int PAIRS = 20;
    private static final int ROUNDS = 10;

    private final JarServer server;

    private HistoryBenchmark(JarServer server) {
        this.server = server;
    }

    public static void main(String[] args) throws IOException {
        try (JarServer server = new JarServer()) {
            HistoryBenchmark benchmark = new HistoryBenchmark(server);
            System.out.printf("%-50s %8s %8s %6s%n", "median ms", "short", "long", "ratio");
            benchmark.compareChains();
            benchmark.compareResults();
        }
    }

    private void compareChains() {
        List<Chain> chains = IntStream.range(0, 2 * PAIRS)
                .mapToObj(index -> chainAt(index % 2 == 0 ? 10 : 1000))
                .toList();
        List<Latencies> misses = List.of(new Latencies(), new Latencies());
        List<Latencies> solves = List.of(new Latencies(), new Latencies());
        for (int turn = 0; turn < ROUNDS * chains.size(); turn++) {
            Chain chain = chains.get(turn % chains.size());
            String target = server.target(chain.session);
            misses.get(turn % 2).add(Oracle.guess(chain.player, chain.session, "CARES"));
            solves.get(turn % 2).add(Oracle.guess(chain.player, chain.session, target));
        }
        report("a miss, at hurdle 10 and 1,000", misses);
        report("a solve, at hurdle 10 and 1,000", solves);
    }

    private void compareResults() {
        List<Client> players = List.of(playerWith(100), playerWith(10_000));
        server.jdbc().sql("analyze").update();
        List<Latencies> solves = List.of(new Latencies(), new Latencies());
        List<Latencies> endings = List.of(new Latencies(), new Latencies());
        for (int turn = 0; turn < ROUNDS * PAIRS; turn++) {
            Client player = players.get(turn % 2);
            String session = player.start("/hurdle-sessions", null);
            String target = server.target(session);
            solves.get(turn % 2).add(Oracle.guess(player, session, target));
            endings.get(turn % 2).add(player.post(session + "/end"));
        }
        report("a solve, with 100 and 10,000 results", solves);
        report("ending a ranked game, with 100 and 10,000 results", endings);
    }

    private Chain chainAt(int hurdle) {
        Client player = server.guest();
        String session = player.start("/hurdle-sessions", null);
        IntStream.range(1, hurdle)
                .forEach(solved ->
                        Oracle.guess(player, session, server.target(session)).expect(200));
        return new Chain(player, session);
    }

    private Client playerWith(int results) {
        Client player = server.guest();
        IntStream.range(0, results)
                .forEach(result -> player.post(player.start("/hurdle-sessions", null) + "/end")
                        .expect(200));
        return player;
    }

    private static void report(String name, List<Latencies> sides) {
        double brief = sides.get(0).percentile(50);
        double lengthy = sides.get(1).percentile(50);
        System.out.printf("%-50s %8.2f %8.2f %6.2f%n", name, brief, lengthy, lengthy / brief);
    }

    private record Chain(Client player, String session) {}
}
