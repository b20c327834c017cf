package dev.gridhall.game.internal;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gridhall.challenge.ChallengeAttempts;
import dev.gridhall.challenge.Ending;
import dev.gridhall.daily.DailyDates;
import dev.gridhall.game.GameHeader;
import dev.gridhall.game.GameRef;
import dev.gridhall.game.GameType;
import dev.gridhall.game.GameWriter;
import dev.gridhall.game.Rule;
import dev.gridhall.game.SavedMove;
import dev.gridhall.game.SeenAnswers;
import dev.gridhall.game.Step;
import dev.gridhall.game.StoredGame;
import dev.gridhall.game.live.Notice;
import dev.gridhall.platform.database.Insert;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.retry.Retries;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.progress.EndReason;
import dev.gridhall.progress.Progress;
import dev.gridhall.progress.Results;
import dev.gridhall.progress.Standing;
import dev.gridhall.refusal.Refusal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/**
 * Plays a move in any game: loads it, applies a {@link Rule}, and saves the new state with its idempotency record.
 *
 * <p>Most moves do not change the player's row, and use optimistic locking: the game is saved only if it is still at
 * the version that the rule saw. Any other move, and one that keeps losing to concurrent moves, is worked out again in
 * a transaction that locks the players and then the game.
 */
@Service
public class GameDriver {

    private static final int LOCK_FREE_TRIES = 3;
    private static final int RECENT_BYTES = 32 << 20;
    private static final int BYTES_A_GAME = 600;

    /**
     * Caches each game as this instance last saved it, to spare the next move a read. An entry may be stale, so it is
     * used only for a save that checks the version, and never for a reply or a refusal.
     */
    private final Cache<GameId, Recent> recent = Caffeine.newBuilder()
            .maximumWeight(RECENT_BYTES)
            .weigher((GameId id, Recent entry) -> entry.bytes())
            .executor(Runnable::run)
            .build();

    private final GameWriter writer;
    private final SeenAnswers answers;
    private final ChallengeAttempts attempts;
    private final Players players;
    private final Results results;
    private final Retries retries;
    private final TransactionTemplate transaction;
    private final JsonMapper json;
    private final Clock clock;

    GameDriver(
            GameWriter writer,
            SeenAnswers answers,
            ChallengeAttempts attempts,
            Players players,
            Results results,
            Retries retries,
            TransactionTemplate transaction,
            JsonMapper json,
            Clock clock) {
        this.writer = writer;
        this.answers = answers;
        this.attempts = attempts;
        this.players = players;
        this.results = results;
        this.retries = retries;
        this.transaction = transaction;
        this.json = json;
        this.clock = clock;
    }

    /**
     * Plays one move, once for its idempotency key.
     *
     * @param eventType the class of the step's event that the reply needs, and that the idempotency record keeps
     */
    public <S extends Record, E> SavedMove<S, E> play(
            GameType<S, ?> type, GameRef ref, Class<E> eventType, Rule<S> rule) {
        Move<S, E> move = new Move<>(type, ref, eventType, rule);
        Supplier<SavedMove<S, E>> work = () -> {
            SavedMove<S, E> saved = withoutLocks(move).orElseGet(() -> transaction.execute(status -> withLocks(move)));
            StoredGame<S> game = saved.game();
            // A co-op game is not cached, because another player has nearly always moved since.
            if (game.isActive() && !type.isShared(game.state())) {
                int bytes = BYTES_A_GAME + type.table().textLength(game.state());
                recent.put(ref.gameId(), new Recent(game, bytes));
            } else {
                recent.invalidate(ref.gameId());
            }
            return saved;
        };
        return retries.onceOptimistically(
                ref.keyed(), work, SavedMove.class, type.table().stateType(), eventType);
    }

    /** Applies a step that is not a player's move. The caller holds the locks on the game and on its owner. */
    public <S extends Record> StoredGame<S> apply(GameType<S, ?> type, StoredGame<S> locked, Step<S> step) {
        Instant now = clock.instant();
        StoredGame<S> after = judged(locked, locked.after(step, now), now);
        settle(type, players.get(locked.ownerId()), locked, step, after, now);
        return writer.revise(type, locked, after);
    }

    /** Ends an active game that another attempt replaces, without showing its answers. The caller locks its owner. */
    public <S extends Record> void setAside(GameType<S, ?> type, GameId id) {
        StoredGame<S> game = writer.lock(type, id);
        if (game.isActive()) {
            apply(type, game.withHeader(GameHeader::asSetAside), type.stop(game, clock.instant()));
        }
    }

    /** Builds an ended game's entry in its challenge's results. */
    public <S extends Record> Ending endingOf(GameType<S, ?> type, StoredGame<S> ended) {
        Standing standing = type.standingOf(ended);
        boolean hasResult = type.outcomeOf(ended).isPresent();
        return new Ending(
                Objects.requireNonNull(ended.header().endTime()),
                Objects.requireNonNull(ended.header().endReason()),
                standing.score(),
                hasResult ? standing.tiebreak() : null,
                ended.rankedSeconds(),
                json.writeValueAsString(standing.details()));
    }

    /** Tries a move with optimistic locking. Returns empty if it needs locks or keeps losing to concurrent moves. */
    private <S extends Record, E> Optional<SavedMove<S, E>> withoutLocks(Move<S, E> move) {
        GameType<S, ?> type = move.type();
        PlayerId playerId = move.ref().playerId();
        for (int tries = 0; tries < LOCK_FREE_TRIES; tries++) {
            StoredGame<S> guessed = tries == 0 ? recentGame(type, move.ref()) : null;
            StoredGame<S> game =
                    guessed != null ? guessed : type.get(playerId, move.ref().gameId());
            Instant now = clock.instant();
            Step<S> step;
            try {
                step = move.stepFrom(game, now);
            } catch (Refusal refusal) {
                if (guessed == null) {
                    throw refusal;
                }
                continue;
            }
            if (step.endReason() != null || type.hasEffects(step) || showsFirstAnswers(type, game, step)) {
                break;
            }
            Progress progress = step.countsAsPlay()
                    ? results.playedAgainToday(playerId, game.header().dailyDate(), now)
                            .orElse(null)
                    : null;
            if (step.countsAsPlay() && progress == null) {
                break;
            }
            Optional<SavedMove<S, E>> saved = save(move, game, step, game.after(step, now), progress, now);
            if (saved.isPresent()) {
                return saved;
            }
        }
        return Optional.empty();
    }

    private <S extends Record, E> SavedMove<S, E> withLocks(Move<S, E> move) {
        GameType<S, ?> type = move.type();
        PlayerId playerId = move.ref().playerId();
        GameId gameId = move.ref().gameId();
        Stream.concat(Stream.of(playerId), type.playersSharing(gameId).stream())
                .distinct()
                .sorted()
                .forEach(players::lockIfThere);
        Player player = players.get(playerId).requireNotLeaving();
        StoredGame<S> game = writer.lock(type, gameId);
        if (!type.isOpenTo(playerId, game)) {
            throw type.notFound(gameId);
        }
        Instant now = clock.instant();
        Step<S> step = move.stepFrom(game, now);
        StoredGame<S> after = judged(game, game.after(step, now), now);
        Progress progress = settle(type, player, game, step, after, now);
        return save(move, game, step, after, progress, now)
                .orElseThrow(() -> new IllegalStateException("Game " + gameId + " changed while it was locked"));
    }

    /** Unranks a game that has just ended if it had no move, its daily is over, or its answers had been seen. */
    private <S extends Record> StoredGame<S> judged(StoredGame<S> before, StoredGame<S> after, Instant now) {
        GameHeader header = after.header();
        if (after.isActive() || !header.ranked()) {
            return after;
        }
        boolean stoppedBeforeFirstMove =
                header.endReason() == EndReason.MANUAL_STOP && before.header().version() == 1;
        boolean boardHasClosed = header.dailyDate() != null && DailyDates.isOverEverywhere(header.dailyDate(), now);
        return stoppedBeforeFirstMove || boardHasClosed || answers.spoil(before)
                ? after.withHeader(GameHeader::unranked)
                : after;
    }

    /** Saves a step's effects outside the game's row. Returns the player's progress, or null if it is unchanged. */
    private <S extends Record> @Nullable Progress settle(
            GameType<S, ?> type, Player player, StoredGame<S> before, Step<S> step, StoredGame<S> after, Instant now) {
        GameHeader header = after.header();
        LocalDate day = DailyDates.countedDate(header.dailyDate(), header.startTime(), now.atZone(player.timeZone()));
        type.saveEffects(step, after, player.id(), now);
        if (type.hasShownAnswers(after.state()) || header.endReason() == EndReason.COMPLETED) {
            answers.recordShownBy(after, now);
        } else if (!after.isActive() && !header.setAside()) {
            answers.recordShownBy(
                    after, after.withholdsAnswers(now) ? Objects.requireNonNull(header.answersAt()) : now);
        }
        if (after.isActive()) {
            return step.countsAsPlay() ? results.played(player, day, now) : null;
        }
        if (header.challengeId() != null) {
            attempts.end(
                    header.challengeId(), after.ownerId(), after.id(), endingOf(type, after), answers.spoil(before));
        }
        return type.resultOf(after, day)
                .map(result -> results.record(player, result))
                .orElse(null);
    }

    private <S extends Record, E> Optional<SavedMove<S, E>> save(
            Move<S, E> move,
            StoredGame<S> before,
            Step<S> step,
            StoredGame<S> changed,
            @Nullable Progress progress,
            Instant now) {
        GameType<S, ?> type = move.type();
        StoredGame<S> after = changed.withHeader(GameHeader::nextVersion);
        E event = move.eventType().isInstance(step.event()) ? move.eventType().cast(step.event()) : null;
        SavedMove<S, E> saved = new SavedMove<>(after, event, progress, now);
        List<Insert> rows = new ArrayList<>(type.rowsAddedBy(step, after.id()));
        rows.addAll(retries.record(move.ref().keyed(), saved));
        Supplier<Notice> notice =
                () -> Notice.of(Notice.Kind.MOVE, after, move.ref().playerId(), type.newsOf(step));
        return writer.save(type, before, after, rows, notice) ? Optional.of(saved) : Optional.empty();
    }

    /**
     * Whether this step is the game's first to reveal answers that other accounts may also play for. Such a reveal must
     * be recorded, for a later account merge. A ranked practice game's answers are its player's alone.
     */
    private static <S extends Record> boolean showsFirstAnswers(GameType<S, ?> type, StoredGame<S> game, Step<S> step) {
        boolean playedByMany =
                game.header().dailyDate() != null || !game.header().ranked();
        return playedByMany && type.hasShownAnswers(step.state()) && !type.hasShownAnswers(game.state());
    }

    @SuppressWarnings("unchecked") // The class of the state has been checked.
    private <S extends Record> @Nullable StoredGame<S> recentGame(GameType<S, ?> type, GameRef ref) {
        Recent entry = recent.getIfPresent(ref.gameId());
        StoredGame<?> game = entry == null ? null : entry.game();
        return game != null
                        && game.ownerId().equals(ref.playerId())
                        && type.table().stateType().isInstance(game.state())
                ? (StoredGame<S>) game
                : null;
    }

    private record Recent(StoredGame<?> game, int bytes) {}

    private record Move<S extends Record, E>(GameType<S, ?> type, GameRef ref, Class<E> eventType, Rule<S> rule) {
        Step<S> stepFrom(StoredGame<S> game, Instant now) {
            ref.requireMovable(game);
            return rule.apply(game, now);
        }
    }
}
