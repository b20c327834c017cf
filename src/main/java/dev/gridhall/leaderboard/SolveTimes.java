package dev.gridhall.leaderboard;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** How many solvers of a daily took each number of seconds. */
record SolveTimes(NavigableMap<Long, Long> counts) {

    /** Stands for the time of a game that could have been won and was not. It is in no median and no bar. */
    static final long NOT_WON = -1;

    private static final int MOST_BARS = 24;
    private static final List<Long> BAR_SECONDS = List.of(5L, 10L, 15L, 30L, 60L, 120L, 300L, 600L, 1_800L, 3_600L);

    long total() {
        return sum(counts);
    }

    /** The middle time, or the mean of the two middle times rounded down. */
    @Nullable
    Long median() {
        long total = sum(timed());
        return total == 0 ? null : (timeAt((total - 1) / 2) + timeAt(total / 2)) / 2;
    }

    /** Bars of a round width. The last also takes the slowest twentieth, who would otherwise flatten the chart. */
    List<TimeBar> bars() {
        if (timed().isEmpty()) {
            return List.of();
        }
        long slow = timeAt(sum(timed()) * 19 / 20);
        long width = BAR_SECONDS.stream()
                .filter(seconds -> slow / seconds < MOST_BARS)
                .findFirst()
                .orElse(slow / MOST_BARS + 1);
        long last = slow / width * width;
        return LongStream.iterate(0, from -> from <= last, from -> from + width)
                .mapToObj(from ->
                        new TimeBar(from, sum(from == last ? counts.tailMap(from) : counts.subMap(from, from + width))))
                .toList();
    }

    /** The time of the solver at this position, counting from zero with the fastest first. */
    private long timeAt(long position) {
        long passed = 0;
        for (Map.Entry<Long, Long> time : timed().entrySet()) {
            passed += time.getValue();
            if (passed > position) {
                return time.getKey();
            }
        }
        return counts.lastKey();
    }

    private Map<Long, Long> timed() {
        return counts.tailMap(NOT_WON, false);
    }

    private static long sum(Map<Long, Long> part) {
        return part.values().stream().mapToLong(Long::longValue).sum();
    }

    record TimeBar(
            @Schema(description = "The bar reaches to the next bar's start. The last bar has no end.")
            long fromSeconds,

            long solved) {}
}
