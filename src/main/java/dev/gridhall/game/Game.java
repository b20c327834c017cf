package dev.gridhall.game;

import dev.gridhall.platform.web.Cursor;
import dev.gridhall.player.EndReason;
import dev.gridhall.refusal.Reason;
import jakarta.persistence.Column;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.PostLoad;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One row a game. It is only changed under its row lock, so moves apply one after another. */
@MappedSuperclass
public abstract class Game {

    /** The encoding of the games' own columns. Raise it with a change to one, and keep reading the old. */
    private static final int STATE_FORMAT = 1;

    @Id
    @GeneratedValue
    private UUID id;

    @Column(updatable = false)
    private UUID playerId;

    private long version;
    private int stateFormat;
    private boolean ranked;

    @Column(updatable = false)
    private @Nullable LocalDate dailyDate;

    @Column(updatable = false)
    private Instant startTime;

    private @Nullable Instant endTime;

    @Enumerated(EnumType.STRING)
    private @Nullable EndReason endReason;

    @SuppressWarnings("NullAway.Init") // JPA fills the fields.
    protected Game() {}

    protected Game(Opening opening) {
        this.playerId = opening.playerId();
        this.version = 1;
        this.stateFormat = STATE_FORMAT;
        this.ranked = opening.ranked();
        this.dailyDate = opening.dailyDate();
        this.startTime = opening.now();
    }

    /** During a rolling upgrade, an older instance must not misread what a newer one wrote. */
    @PostLoad
    void requireKnownFormat() {
        if (stateFormat > STATE_FORMAT) {
            throw new IllegalStateException("Game " + id + " was saved by a newer release");
        }
    }

    void beginMove(GameRef ref) {
        if (!ref.accepts(version)) {
            throw Reason.STALE_VERSION.because(
                    "The game is at version %d, not the one in If-Match. Read it again.".formatted(version));
        }
        if (!isActive()) {
            throw Reason.GAME_ENDED.because("The game ended at " + endTime + ". Start another.");
        }
        nextVersion();
    }

    /** For a change that is not a move. */
    protected void nextVersion() {
        version++;
    }

    protected void giveUpRanking() {
        ranked = false;
    }

    void end(EndReason reason, Instant now) {
        endReason = reason;
        endTime = now;
    }

    public UUID id() {
        return id;
    }

    public UUID playerId() {
        return playerId;
    }

    public boolean isActive() {
        return endTime == null;
    }

    public @Nullable LocalDate dailyDate() {
        return dailyDate;
    }

    /** From the start to the end of an ended game, pauses included. */
    public long wallSeconds() {
        return Math.max(
                0, Duration.between(startTime, Objects.requireNonNull(endTime)).toSeconds());
    }

    boolean isRanked() {
        return ranked;
    }

    Cursor cursor() {
        return Cursor.of(startTime, id);
    }

    public GameHeader header() {
        return new GameHeader(
                id,
                version,
                isActive() ? Status.ACTIVE : Status.ENDED,
                endReason,
                ranked,
                dailyDate,
                startTime,
                endTime);
    }
}
