package dev.gridhall.game;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Reason;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A stored game, including its answers. An idempotency record omits the fields that no reply needs.
 *
 * @param playedMillis the playing time up to the last move, with each gap between moves capped
 * @param content its answers' key in {@link SeenAnswers}, as in {@code hurdle/<seed>}; null if no other game can have
 *     the same ones
 * @param watchedUntil when the watch lease, held by any instance with an event stream on the game, expires
 */
public record StoredGame<S>(
        GameHeader header,
        S state,
        long playedMillis,
        @JsonIgnore Instant movedAt,
        @JsonIgnore PlayerId ownerId,
        @JsonIgnore @Nullable String content,
        @JsonIgnore @Nullable Instant watchedUntil) {

    /** The most playing time that a gap between two moves adds, so that homework finished next day is timed fairly. */
    private static final Duration LONGEST_GAP = Duration.ofMinutes(10);

    public GameId id() {
        return header.id();
    }

    @JsonIgnore
    public boolean isActive() {
        return header.status() == Status.ACTIVE;
    }

    public boolean showsAnswers(Instant now) {
        return !isActive() && !header.setAside() && !withholdsAnswers(now);
    }

    /** Whether the game's challenge still hides the answers, even from a player who gives up. */
    public boolean withholdsAnswers(Instant now) {
        return header.answersAt() != null && now.isBefore(header.answersAt());
    }

    public long secondsPlayed() {
        return playedMillis / 1000;
    }

    /**
     * The time that an ended game is ranked by. Pauses count, or a player could pause and solve it on paper. A
     * leaderboard uses the whole time from start to end, and a challenge caps each gap between moves.
     */
    public long rankedSeconds() {
        Instant end = Objects.requireNonNull(header.endTime());
        return header.ranked()
                ? Math.max(0, Duration.between(header.startTime(), end).toSeconds())
                : secondsPlayed();
    }

    public void requireOwner(PlayerId playerId) {
        if (!ownerId.equals(playerId)) {
            throw Reason.FORBIDDEN.because("Only the game's host can do this.");
        }
    }

    public void requireShareable() {
        if (isActive()) {
            throw Reason.NOT_SHAREABLE.because("Finish or end this game first.").breaking(BrokenRule.GAME_UNFINISHED);
        }
    }

    public boolean isWatched(Instant now) {
        return watchedUntil != null && !watchedUntil.isBefore(now);
    }

    public StoredGame<S> after(Step<S> step, Instant now) {
        long gap = Math.max(0, Math.min(Duration.between(movedAt, now).toMillis(), LONGEST_GAP.toMillis()));
        GameHeader next = step.endReason() == null ? header : header.ended(step.endReason(), now);
        return new StoredGame<>(next, step.state(), playedMillis + gap, now, ownerId, content, watchedUntil);
    }

    public StoredGame<S> withHeader(UnaryOperator<GameHeader> change) {
        return new StoredGame<>(change.apply(header), state, playedMillis, movedAt, ownerId, content, watchedUntil);
    }

    public StoredGame<S> withState(S newState) {
        return new StoredGame<>(header, newState, playedMillis, movedAt, ownerId, content, watchedUntil);
    }

    public StoredGame<S> ownedBy(PlayerId playerId) {
        return new StoredGame<>(header, state, playedMillis, movedAt, playerId, content, watchedUntil);
    }
}
