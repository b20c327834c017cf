package dev.gridhall.challenge;

import dev.gridhall.challenge.results.AttemptRows;
import dev.gridhall.challenge.results.ChallengeAttempt;
import dev.gridhall.group.Groups;
import dev.gridhall.platform.Limits;
import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Fact;
import dev.gridhall.refusal.Reason;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps each player's one attempt at a hosted challenge. The game driver calls it under the player's lock. */
@Service
public class ChallengeAttempts implements PersonalData.WithoutProgress {
    private final AttemptRows rows;
    private final Challenges challenges;
    private final Limits limits;
    private final TransactionSteps steps;
    private final Players players;
    private final ApplicationEventPublisher events;
    private final Groups groups;

    ChallengeAttempts(
            AttemptRows rows,
            Challenges challenges,
            Limits limits,
            TransactionSteps steps,
            Players players,
            ApplicationEventPublisher events,
            Groups groups) {
        this.rows = rows;
        this.challenges = challenges;
        this.limits = limits;
        this.steps = steps;
        this.players = players;
        this.events = events;
        this.groups = groups;
    }

    public Optional<GameId> gameOf(UUID challengeId, PlayerId playerId) {
        return rows.find(challengeId, playerId).map(ChallengeAttempt::gameId);
    }

    /** Locks and returns the challenge if the player may start an attempt at it, or else throws a refusal. */
    public HostedChallenge admit(UUID challengeId, PlayerId playerId, Instant now) {
        HostedChallenge challenge = challenges.lock(playerId, challengeId).challenge();
        Optional<ChallengeAttempt> earlier = rows.find(challengeId, playerId);
        if (earlier.filter(ChallengeAttempt::moved).isPresent()) {
            throw Reason.GAME_ENDED.because(
                    "You have had your attempt: the owner moved its result to you from another member.");
        }
        if (earlier.isPresent()) {
            // The owner has granted another attempt, which may be played even after the closing time.
            return challenge;
        }
        if (challenge.phase(now) == HostedChallenge.Phase.UPCOMING) {
            throw Reason.CHALLENGE_NOT_OPEN
                    .because("The challenge opens at " + challenge.opensAt() + ".")
                    .with(Fact.TIME, challenge.opensAt());
        }
        if (challenge.phase(now) == HostedChallenge.Phase.CLOSED) {
            throw Reason.CHALLENGE_CLOSED
                    .because("The challenge closed at " + challenge.closesAt() + ".")
                    .with(Fact.TIME, challenge.closesAt());
        }
        if (challenge.groupId() == null && rows.count(challengeId) >= limits.groupMembers()) {
            throw Reason.CHALLENGE_FULL
                    .because("%d players have attempted it, which is the limit.".formatted(limits.groupMembers()))
                    .atMost(limits.groupMembers());
        }
        return challenge;
    }

    public void begin(UUID challengeId, PlayerId playerId, GameId gameId, boolean knowsAnswers, Instant now) {
        Optional<ChallengeAttempt> earlier = rows.find(challengeId, playerId);
        boolean knew =
                knowsAnswers || earlier.filter(ChallengeAttempt::knewAnswers).isPresent();
        rows.begin(challengeId, playerId, earlier.map(ChallengeAttempt::number).orElse(0) + 1, gameId, knew, now);
    }

    /** Records how an attempt ended, unless another attempt has replaced it or its challenge is deleted. */
    public void end(UUID challengeId, PlayerId playerId, GameId gameId, Ending ending, boolean knewAnswers) {
        rows.end(challengeId, playerId, gameId, ending, knewAnswers);
    }

    public void markKnewAnswers(PlayerId playerId, GameId gameId) {
        rows.markKnewAnswers(playerId, gameId);
    }

    /** Whether another attempt of the player's has taken this game's place. */
    public boolean hasReplaced(UUID challengeId, PlayerId playerId, GameId gameId) {
        return rows.find(challengeId, playerId)
                .filter(attempt -> !gameId.equals(attempt.gameId()))
                .isPresent();
    }

    /** Whether the player could still gain by seeing this challenge's answers. */
    public boolean stillCounts(UUID challengeId, PlayerId playerId) {
        return !challenges.isOver(challengeId)
                || rows.find(challengeId, playerId)
                        .filter(ChallengeAttempt::isGranted)
                        .isPresent();
    }

    /** Grants a player another attempt. An owner may grant themselves one, but cannot earn a rank by it. */
    @Transactional
    public void grantAnother(PlayerId ownerId, UUID challengeId, PlayerId playerId) {
        players.lockIfThere(playerId);
        HostedChallenge challenge =
                challenges.find(ownerId, challengeId).requireOwn().challenge();
        ChallengeAttempt attempt = rows.find(challengeId, playerId)
                .orElseThrow(() ->
                        Reason.NOT_FOUND.because("Player %s has not attempted this challenge.".formatted(playerId)));
        rows.setAside(challengeId, playerId, ownerId.equals(playerId));
        endGameOf(challenge, attempt);
    }

    /**
     * Moves results between two group members who are the same pupil. Where both have attempted a challenge, {@link
     * ChallengeAttempt#countsBefore} picks the result to keep. Games and accounts stay as they are.
     */
    public void moveResults(PlayerId ownerId, UUID groupId, PlayerId fromId, PlayerId toId) {
        if (fromId.equals(toId)) {
            throw Reason.INVALID_FIELD
                    .because("toPlayerId must be another member than fromPlayerId.")
                    .inField("toPlayerId");
        }
        Runnable lock = () -> {
            Stream.of(fromId, toId).sorted().forEach(players::lockIfThere);
            groups.holdAsOwner(ownerId, groupId);
            Stream.of(fromId, toId).forEach(id -> groups.member(groupId, id));
        };
        Consumer<ChallengeAttempt> moveIfStillThere =
                listed -> rows.find(listed.challengeId(), fromId).ifPresent(attempt -> move(ownerId, attempt, toId));
        steps.run(lock, lock, () -> steps.forEach(rows.inGroup(groupId, fromId).stream(), moveIfStillThere));
    }

    private void move(PlayerId ownerId, ChallengeAttempt attempt, PlayerId toId) {
        HostedChallenge challenge =
                challenges.find(ownerId, attempt.challengeId()).challenge();
        Optional<ChallengeAttempt> own = rows.find(challenge.id(), toId);
        if (attempt.ending() == null || !own.map(attempt::countsBefore).orElse(true)) {
            return;
        }
        rows.transfer(challenge.id(), attempt.playerId(), toId);
        rows.markMoved(
                challenge.id(), toId, own.filter(ChallengeAttempt::knewAnswers).isPresent());
        events.publishEvent(new Moved(challenge.game(), Objects.requireNonNull(attempt.gameId()), toId));
        own.ifPresent(replaced -> endGameOf(challenge, replaced));
    }

    private void endGameOf(HostedChallenge challenge, ChallengeAttempt attempt) {
        if (attempt.ending() == null && attempt.gameId() != null) {
            events.publishEvent(new SetAside(challenge.game(), attempt.gameId()));
        }
    }

    @Override
    public Map<String, Object> export(PlayerId playerId) {
        return Map.of("challengeAttempts", rows.ofPlayer(playerId));
    }

    /** Moves a guest's attempts. Of two at one challenge, {@link ChallengeAttempt#countsBefore} picks one to keep. */
    @Override
    public void merge(PlayerId guestId, PlayerId playerId) {
        steps.forEach(rows.ofPlayer(guestId).stream(), guests -> {
            if (rows.find(guests.challengeId(), playerId)
                    .map(guests::countsBefore)
                    .orElse(true)) {
                rows.transfer(guests.challengeId(), guestId, playerId);
            }
        });
    }

    @Override
    public boolean isShownToOthers(PlayerId playerId) {
        return rows.sharesResultsWithOthers(playerId);
    }

    @Override
    public void erase(PlayerId playerId) {
        steps.deleteRows("challenge_attempt", "player_id = ?", playerId);
    }

    /** Published when a challenge has been changed or deleted, within {@link TransactionSteps#run}. */
    public record ChallengeChanged(String game, UUID challengeId) {}

    /** Published under the player's lock, in the transaction that grants them another attempt in this game's place. */
    public record SetAside(String game, GameId gameId) {}

    /** Published in the transaction that gives the result of this game to another member. */
    public record Moved(String game, GameId gameId, PlayerId toId) {}
}
