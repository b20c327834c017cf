package dev.gridhall.game;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.progress.EndReason;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The fields that every game has. */
public record GameHeader(
        GameId id,

        @Schema(description = "Rises with each move. In quotes, it is the ETag.")
        long version,

        Status status,
        @Nullable EndReason endReason,

        @Schema(description = "Whether the result goes on the leaderboards.")
        boolean ranked,

        @Schema(description = "An operator has voided its result.")
        boolean voided,

        @Schema(description = "It was ended for another attempt to take its place, and so never shows its answers.")
        boolean setAside,

        @Nullable LocalDate dailyDate,

        @Schema(description = "In an attempt at a challenge.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        UUID challengeId,

        @Schema(description = "In a challenge that keeps its answers back: when an ended game will show them.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Instant answersAt,

        Instant startTime,
        @Nullable Instant endTime) {

    public GameHeader nextVersion() {
        return advanced(version + 1, status, endReason, endTime);
    }

    public GameHeader ended(EndReason reason, Instant now) {
        return advanced(version, Status.ENDED, reason, now);
    }

    public GameHeader unranked() {
        return marked(false, voided, setAside, answersAt);
    }

    public GameHeader asSetAside() {
        return marked(false, voided, true, answersAt);
    }

    public GameHeader withVoided(boolean isVoided) {
        return marked(ranked, isVoided, setAside, answersAt);
    }

    public GameHeader withAnswersAt(@Nullable Instant time) {
        return marked(ranked, voided, setAside, time);
    }

    private GameHeader advanced(long newVersion, Status newStatus, @Nullable EndReason reason, @Nullable Instant end) {
        return new GameHeader(
                id,
                newVersion,
                newStatus,
                reason,
                ranked,
                voided,
                setAside,
                dailyDate,
                challengeId,
                answersAt,
                startTime,
                end);
    }

    private GameHeader marked(boolean isRanked, boolean isVoided, boolean isSetAside, @Nullable Instant answersTime) {
        return new GameHeader(
                id,
                version,
                status,
                endReason,
                isRanked,
                isVoided,
                isSetAside,
                dailyDate,
                challengeId,
                answersTime,
                startTime,
                endTime);
    }
}
