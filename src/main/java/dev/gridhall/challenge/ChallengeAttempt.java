package dev.gridhall.challenge;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A player's one attempt that counts.
 *
 * @param number rises when the owner grants another
 * @param gameId null from that grant until the player starts again
 * @param ending null while it is in play
 */
record ChallengeAttempt(
        UUID challengeId,
        UUID playerId,
        int number,
        @Nullable UUID gameId,
        boolean knewAnswers,
        Instant startedAt,
        @Nullable Ending ending) {

    DailyState.Stage stage() {
        if (gameId == null) {
            return DailyState.Stage.NOT_STARTED;
        }
        return ending == null ? DailyState.Stage.ACTIVE : DailyState.Stage.ENDED;
    }

    /** One that the owner granted after the closing time cannot be late. */
    boolean isLateFor(HostedChallenge challenge) {
        Instant closesAt = challenge.closesAt();
        return ending != null
                && closesAt != null
                && ending.at().isAfter(closesAt)
                && (number == 1 || startedAt.isBefore(closesAt));
    }
}
