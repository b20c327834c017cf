package dev.gridhall.crossword.rules;

import java.time.Duration;
import java.time.Instant;

/**
 * A game's timer.
 *
 * @param counted the play time up to the last move
 */
public record Stopwatch(Duration counted, Instant lastMove, boolean paused) {

    /** A gap between moves counts for this long at most, so that a closed tab does not ruin the player's average time. */
    private static final Duration LONGEST_GAP = Duration.ofMinutes(10);

    public static Stopwatch runningFrom(Duration counted, Instant now) {
        return new Stopwatch(counted, now, false);
    }

    /** Returns the timer after a move, which also resumes it if it was paused. */
    public Stopwatch movedAt(Instant now) {
        return new Stopwatch(elapsedAt(now), now, false);
    }

    public Stopwatch pausedAt(Instant now) {
        return new Stopwatch(elapsedAt(now), now, true);
    }

    /**
     * Pauses at what the player's device showed, for a pause that reached the server late. A pause is backdated no
     * further than the last move, because the server saw the play before it.
     */
    public Stopwatch pausedAt(Instant now, Duration shown) {
        Duration atLeastCounted = shown.compareTo(counted) < 0 ? counted : shown;
        return atLeastCounted.compareTo(elapsedAt(now)) < 0 ? new Stopwatch(atLeastCounted, now, true) : pausedAt(now);
    }

    public Duration elapsedAt(Instant now) {
        Duration gap = Duration.between(lastMove, now);
        if (paused || gap.isNegative()) {
            return counted;
        }
        return counted.plus(gap.compareTo(LONGEST_GAP) > 0 ? LONGEST_GAP : gap);
    }
}
