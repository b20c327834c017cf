package dev.gridhall.game.internal;

import dev.gridhall.challenge.Challenge;
import dev.gridhall.challenge.ChallengeAttempts;
import dev.gridhall.challenge.ChallengeChoice;
import dev.gridhall.challenge.Challenges;
import dev.gridhall.challenge.HostedChallenge;
import dev.gridhall.daily.DailyGame;
import dev.gridhall.game.GameType;
import dev.gridhall.game.GameView;
import dev.gridhall.game.Opening;
import dev.gridhall.game.Rule;
import dev.gridhall.game.SeenAnswers;
import dev.gridhall.game.Started;
import dev.gridhall.game.StoredGame;
import dev.gridhall.platform.Limits;
import dev.gridhall.platform.database.Writes;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.retry.Retries;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Starts a game, or returns the existing one if the player has it in play or has used their only attempt. */
@Component
public class GameStarter {

    private final Players players;
    private final Challenges challenges;
    private final ChallengeAttempts attempts;
    private final SeenAnswers answers;
    private final GameDriver driver;
    private final Retries retries;
    private final Writes writes;
    private final TransactionTemplate transaction;
    private final Limits limits;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    GameStarter(
            Players players,
            Challenges challenges,
            ChallengeAttempts attempts,
            SeenAnswers answers,
            GameDriver driver,
            Retries retries,
            Writes writes,
            TransactionTemplate transaction,
            Limits limits,
            ApplicationEventPublisher events,
            Clock clock) {
        this.players = players;
        this.challenges = challenges;
        this.attempts = attempts;
        this.answers = answers;
        this.driver = driver;
        this.retries = retries;
        this.writes = writes;
        this.transaction = transaction;
        this.limits = limits;
        this.events = events;
        this.clock = clock;
    }

    /**
     * Starts or finds a game, once for the request's idempotency key.
     *
     * @param prepare builds the new game from the player and challenge. It holds no connection, so may be slow.
     */
    public <S extends Record, V extends GameView> Started<V> start(
            GameType<S, V> type,
            KeyedRequest keyed,
            ChallengeChoice choice,
            BiFunction<Player, @Nullable Challenge, Opening<S>> prepare) {
        Supplier<Opened<S>> work = () -> {
            Player player = players.get(keyed.playerId());
            Opening<S> opening = prepare.apply(
                    player, challenges.chosen(type.name(), player.id(), choice, player.dateAt(clock.instant())));
            return transaction.execute(status -> {
                Opened<S> opened = findOrOpen(type, players.lock(player.id()), opening, clock.instant());
                writes.insert(retries.record(keyed, opened));
                return opened;
            });
        };
        Opened<S> opened = retries.once(keyed, work, Opened.class, type.table().stateType());
        return new Started<>(type.view(opened.game(), opened.at()), opened.isNew());
    }

    private <S extends Record> Opened<S> findOrOpen(
            GameType<S, ?> type, Player player, Opening<S> opening, Instant now) {
        LocalDate today = player.dateAt(now);
        Challenge challenge = opening.challenge();
        List<StoredGame<S>> sameContent = type.table().withContent(player.id(), opening.content());
        Optional<StoredGame<S>> existing = challenge instanceof HostedChallenge hosted
                ? attempts.gameOf(hosted.id(), player.id()).flatMap(gameId -> type.find(player.id(), gameId))
                : opening.sameGame().get().or(() -> earlierAttempt(type, sameContent, opening, today));
        if (existing.isPresent()) {
            return new Opened<>(existing.get(), false, now);
        }
        if (type.table().countInPlay(player.id()) >= limits.unfinishedGames()) {
            throw Reason.TOO_MANY_GAMES
                    .because("You have %d unfinished %s games, which is the limit. Finish or end one."
                            .formatted(limits.unfinishedGames(), type.name()))
                    .atMost(limits.unfinishedGames());
        }
        HostedChallenge admitted =
                challenge instanceof HostedChallenge asked ? attempts.admit(asked.id(), player.id(), now) : null;
        opening.saveContent().run();
        // Two games in play on the same answers would each give the other away.
        if (opening.content() != null && sameContent.stream().anyMatch(StoredGame::isActive)) {
            answers.record(player.id(), opening.content());
        }
        boolean seen = answers.wereSeen(player.id(), opening.content());
        boolean ranked = opening.rankable() && !seen && (challenge == null || challenge.feedsBoards(today));
        StoredGame<S> game =
                type.table().insert(player.id(), admitted == null ? opening : opening.in(admitted), ranked, now);
        if (admitted != null) {
            attempts.begin(admitted.id(), player.id(), game.id(), seen, now);
        }
        LocalDate dailyDate = game.header().dailyDate();
        if (ranked && dailyDate != null) {
            events.publishEvent(new DailyGame.RankedStart(type.modeOf(game.state()), dailyDate));
        }
        Rule<S> firstStep = opening.firstStep();
        return new Opened<>(firstStep == null ? game : driver.apply(type, game, firstStep.apply(game, now)), true, now);
    }

    /** Finds a game to return instead of a new one, preferring ranked: an active one, or today's ended daily. */
    private static <S extends Record> Optional<StoredGame<S>> earlierAttempt(
            GameType<S, ?> type, List<StoredGame<S>> sameContent, Opening<S> opening, LocalDate today) {
        Challenge daily = opening.challenge();
        return sameContent.stream()
                .filter(game -> game.header().challengeId() == null
                        && !game.header().setAside()
                        && type.isSameGame(game.state(), opening.state()))
                .filter(game -> game.isActive() || (daily != null && daily.feedsBoards(today)))
                .min(Comparator.comparing((StoredGame<S> game) -> !game.header().ranked())
                        .thenComparing(game -> !game.isActive()));
    }

    private record Opened<S>(StoredGame<S> game, boolean isNew, Instant at) {}
}
