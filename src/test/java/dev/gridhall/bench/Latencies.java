package dev.gridhall.bench;

import dev.gridhall.support.Reply;
import java.util.ArrayList;
import java.util.List;

/** The times of single requests, made one after another. */
final class Latencies {

    private final List<Double> millis = new ArrayList<>();

    void add(Reply reply) {
        millis.add(reply.took().toNanos() / 1e6);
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
