package dev.gridhall.challenge.results;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.gridhall.challenge.Ending;
import dev.gridhall.challenge.HostedChallenge;
import dev.gridhall.daily.AttemptStatus;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.progress.EndReason;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Comparator;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A player's current attempt at a challenge.
 *
 * @param number the attempt's number, which rises when the owner grants another attempt
 * @param gameId null from that grant until the player starts again
 * @param ending null while the attempt is in play
 * @param moved whether the owner moved the result here from another member, who still has its game
 */
public record ChallengeAttempt(
        UUID challengeId,
        PlayerId playerId,
        int number,
        @Nullable GameId gameId,
        boolean knewAnswers,
        boolean voided,
        Instant startedAt,
        @Nullable Ending ending,
        @Nullable EarlierResult earlier,
        boolean moved) {

    /** Orders attempts by which to keep: one with a result, then active, then given up, with ties to the earlier. */
    private static final Comparator<ChallengeAttempt> COUNTS_FIRST = Comparator.comparing(
                    (ChallengeAttempt attempt) -> attempt.ending == null || attempt.ending.tiebreak() == null)
            .thenComparing(attempt -> attempt.stage() != AttemptStatus.ACTIVE)
            .thenComparing(attempt -> attempt.ending == null ? attempt.startedAt : attempt.ending.at());

    public boolean countsBefore(ChallengeAttempt other) {
        return COUNTS_FIRST.compare(this, other) < 0;
    }

    public AttemptStatus stage() {
        if (gameId == null) {
            return AttemptStatus.NOT_STARTED;
        }
        return ending == null ? AttemptStatus.ACTIVE : AttemptStatus.ENDED;
    }

    /** Whether the attempt ended after the closing time. An attempt that the owner granted is never late. */
    public boolean isLateFor(HostedChallenge challenge) {
        Instant closesAt = challenge.closesAt();
        return ending != null && closesAt != null && ending.at().isAfter(closesAt) && number == 1;
    }

    /** Whether this is an unfinished extra attempt granted by the owner, playable even if the challenge is closed. */
    @JsonIgnore
    public boolean isGranted() {
        return ending == null && (number > 1 || gameId == null);
    }

    @Schema(description = "The last result that the owner set aside. It has no rank.")
    public record EarlierResult(EndReason endReason, long score, long timeSeconds) {}
}
