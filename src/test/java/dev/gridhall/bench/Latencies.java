package dev.gridhall.bench;

import dev.gridhall.support.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The times of single requests, made one after another. */
final class Latencies {

    private final List<Double> millis = new ArrayList<>();

    void time(Supplier<Reply> request) {
        long start = System.nanoTime();
        Reply reply = request.get();
        millis.add((System.nanoTime() - start) / 1e6);
        reply.expect(200);
    }

    double percentile(int percent) {
        return millis.stream()
                .sorted()
                .skip(millis.size() * percent / 100L)
                .findFirst()
                .orElseThrow();
    }
}
