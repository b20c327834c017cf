package dev.gridhall.game;

import dev.gridhall.challenge.ChallengeAttempts;
import dev.gridhall.challenge.ChallengeKind;
import dev.gridhall.challenge.Challenges;
import dev.gridhall.challenge.HostedChallenge;
import dev.gridhall.daily.DailyDates;
import dev.gridhall.game.internal.GameDriver;
import dev.gridhall.group.Groups;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Reason;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Links challenges to games: makes a challenge from an ended game, and applies a challenge's changes to attempts. */
@Component
public class ChallengeGames {

    private final List<GameType<?, ?>> types;
    private final Challenges challenges;
    private final ChallengeAttempts attempts;
    private final GameDriver driver;
    private final GameWriter writer;
    private final SeenAnswers answers;
    private final Clock clock;
    private final TransactionSteps steps;

    ChallengeGames(
            List<GameType<?, ?>> types,
            Challenges challenges,
            ChallengeAttempts attempts,
            GameDriver driver,
            GameWriter writer,
            SeenAnswers answers,
            Clock clock,
            TransactionSteps steps) {
        this.types = types;
        this.challenges = challenges;
        this.attempts = attempts;
        this.driver = driver;
        this.writer = writer;
        this.answers = answers;
        this.clock = clock;
        this.steps = steps;
    }

    /**
     * Makes a challenge of a game that the player has ended, with their result as its first attempt. It refuses a game
     * from a daily or a challenge that is still open, which others could otherwise preview.
     */
    public <S extends Record> ChallengeKind.Fixed repeat(
            GameType<S, ?> type, PlayerId playerId, GameId gameId, Function<S, ChallengeKind.Fixed> fix) {
        StoredGame<S> game = type.get(playerId, gameId);
        GameHeader header = game.header();
        game.requireShareable();
        if (header.challengeId() != null && !challenges.isOver(header.challengeId())) {
            throw Reason.NOT_SHAREABLE
                    .because("This game's own challenge is still open. Invite your friend to that one.")
                    .breaking(BrokenRule.CHALLENGE_STILL_COUNTS);
        }
        requireOver(header.dailyDate());
        ChallengeKind.Fixed fixed = fix.apply(game.state());
        if (type.isShared(game.state()) || header.voided() || header.setAside()) {
            return fixed;
        }
        return fixed.withResult(new ChallengeKind.MakersResult(
                gameId, header.startTime(), driver.endingOf(type, game), answers.spoil(game)));
    }

    public void requireOver(@Nullable LocalDate daily) {
        if (daily != null && !DailyDates.isOverEverywhere(daily, clock.instant())) {
            throw Reason.NOT_SHAREABLE
                    .because("A daily can become a challenge once its date is over everywhere.")
                    .breaking(BrokenRule.DAILY_STILL_COUNTS);
        }
    }

    @EventListener
    void on(ChallengeAttempts.ChallengeChanged changed) {
        GameType<?, ?> type = typeNamed(changed.game());
        steps.forEach(
                type.table().attemptsAt(changed.challengeId()).stream(), id -> follow(type, id, changed.challengeId()));
    }

    @EventListener
    void on(Groups.MemberLeft left) {
        for (GameType<?, ?> type : types) {
            for (StoredGame<?> game : type.table().inPlay(left.playerId())) {
                if (Optional.ofNullable(game.header().challengeId())
                        .flatMap(challenges::current)
                        .filter(challenge -> left.groupId().equals(challenge.groupId()))
                        .isPresent()) {
                    writer.touch(type, game.id());
                }
            }
        }
    }

    @EventListener
    void on(ChallengeAttempts.SetAside setAside) {
        driver.setAside(typeNamed(setAside.game()), setAside.gameId());
    }

    /** A pupil who saw the answers under one name gets no rank by solving under the other. */
    @EventListener
    void on(ChallengeAttempts.Moved moved) {
        typeNamed(moved.game())
                .table()
                .find(moved.gameId())
                .filter(game -> answers.spoil(game.ownedBy(moved.toId())))
                .ifPresent(game -> attempts.markKnewAnswers(moved.toId(), game.id()));
    }

    /** Applies a challenge's change to a game. If the challenge is deleted, the game keeps its {@code answersAt}. */
    private <S extends Record> void follow(GameType<S, ?> type, GameId id, UUID challengeId) {
        writer.lockIfThere(type, id).ifPresent(game -> {
            Instant before = game.header().answersAt();
            Optional<HostedChallenge> challenge = challenges.current(challengeId);
            Instant answersAt = challenge.isPresent() ? challenge.get().answersAt() : before;
            if (game.isActive()) {
                writer.revise(type, game, game.withHeader(header -> header.withAnswersAt(answersAt)));
            } else if (!Objects.equals(before, answersAt)) {
                writer.revise(type, game, game.withHeader(header -> header.withAnswersAt(answersAt)));
                answers.postpone(game, Objects.requireNonNullElse(answersAt, clock.instant()));
            }
        });
    }

    private GameType<?, ?> typeNamed(String name) {
        return types.stream().filter(type -> type.name().equals(name)).findAny().orElseThrow();
    }
}
