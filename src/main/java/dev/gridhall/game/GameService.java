package dev.gridhall.game;

import dev.gridhall.daily.DailyDates;
import dev.gridhall.daily.DailyGame;
import dev.gridhall.daily.DailyState;
import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.web.Newest;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.player.EndReason;
import dev.gridhall.player.GameResult;
import dev.gridhall.player.Outcome;
import dev.gridhall.player.Player;
import dev.gridhall.player.Progress;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.annotation.Transactional;

/**
 * The life of a game, whichever it is. A subclass adds its own moves, each one transaction of three steps:
 * {@link #beginMove}, apply the rule, return the {@link #view}.
 */
public abstract class GameService<G extends Game, V extends GameView> implements DailyGame, PersonalData {

    private final GameRepository<G> games;
    private final GameContext context;

    protected GameService(GameRepository<G> games, GameContext context) {
        this.games = games;
        this.context = context;
    }

    /** The game's part of {@code /me/stats}. */
    public abstract GameStats stats(UUID playerId);

    protected abstract V view(G game);

    /** Settles a game that has just ended. Empty if it leaves no result. */
    protected abstract Optional<Outcome> settle(G game, Player player);

    @Transactional(readOnly = true)
    public V read(GameRef ref) {
        return view(find(ref));
    }

    public Page<V> list(UUID playerId, @Nullable Status status, Paging paging) {
        Newest after = Newest.after(paging);
        List<G> rows = games.findOlder(
                playerId,
                status != Status.ENDED,
                status != Status.ACTIVE,
                after.time(),
                after.id(),
                paging.fetchSize());
        return Page.of(rows, paging, Game::cursor).map(this::view);
    }

    @Transactional
    public Moved<V> stop(GameRef ref) {
        G game = beginMove(ref);
        Progress progress = finish(game, EndReason.MANUAL_STOP);
        return new Moved<>(view(game), progress);
    }

    @Override
    public List<DailyState> dailies(UUID playerId, LocalDate date) {
        return List.of(dailyState(null, dailyAttempts(playerId, date)));
    }

    @Override
    public Map<String, Object> export(UUID playerId) {
        return Map.of(
                name() + "Games",
                Page.all(paging -> list(playerId, null, paging)).map(this::exported));
    }

    /** A game as it stands in the player's export. */
    protected Object exported(V game) {
        return game;
    }

    /** Starts an ordinary game or a daily, for a game whose every start is a fresh challenge. */
    protected Started<V> start(UUID playerId, @Nullable String daily, Function<Opening, G> create) {
        Player player = lockPlayer(playerId);
        LocalDate date = DailyDates.parse(daily, player.dateAt(now()));
        return start(player, date, date == null ? List.of() : dailyAttempts(playerId, date), true, create);
    }

    /**
     * Starts a game, unless the player is in the middle of the same challenge or has had their attempt at today's.
     *
     * @param player locked, so that two starts cannot both be the first
     * @param earlier the player's games on the same challenge, oldest first
     */
    protected Started<V> start(
            Player player, @Nullable LocalDate daily, List<G> earlier, boolean rankable, Function<Opening, G> create) {
        Instant now = now();
        boolean today = player.dateAt(now).equals(daily);
        Optional<G> existing =
                earlier.stream().filter(game -> today || game.isActive()).findFirst();
        if (existing.isPresent()) {
            return new Started<>(view(existing.get()), false);
        }
        int limit = context.limits().unfinishedGames();
        if (games.countByPlayerIdAndEndTimeIsNull(player.id()) >= limit) {
            throw Reason.TOO_MANY_GAMES.because(
                    "You have %d unfinished %s games, which is the limit. Finish or end one.".formatted(limit, name()));
        }
        boolean ranked = rankable && earlier.isEmpty() && (daily == null || today);
        return new Started<>(view(games.save(create.apply(new Opening(player.id(), ranked, daily, now)))), true);
    }

    /** Locks the caller's game and checks that it can take a move. */
    protected G beginMove(GameRef ref) {
        G game = lock(ref);
        game.beginMove(ref);
        return game;
    }

    /** Ends the game and hands its result to the player's profile. */
    protected @Nullable Progress finish(G game, EndReason reason) {
        Player player = lockPlayer(game.playerId());
        Instant now = now();
        game.end(reason, now);
        return settle(game, player)
                .map(outcome -> new GameResult(name(), game.id(), reason, game.isRanked(), game.dailyDate(), outcome))
                .map(result -> context.results().record(player, result, now))
                .orElse(null);
    }

    /** Counts today toward the player's streak. */
    protected Progress played(G game) {
        return context.results().played(lockPlayer(game.playerId()), now());
    }

    protected G find(GameRef ref) {
        return games.findOwn(ref.playerId(), ref.gameId()).orElseThrow(() -> notFound(ref));
    }

    protected G lock(GameRef ref) {
        return games.lockOwn(ref.playerId(), ref.gameId()).orElseThrow(() -> notFound(ref));
    }

    protected Player lockPlayer(UUID playerId) {
        return context.players().lock(playerId);
    }

    protected Instant now() {
        return context.clock().instant();
    }

    protected List<G> dailyAttempts(UUID playerId, LocalDate date) {
        return games.findByPlayerIdAndDailyDateOrderByStartTime(playerId, date);
    }

    protected DailyState dailyState(@Nullable String language, List<G> attempts) {
        if (attempts.isEmpty()) {
            return new DailyState(name(), language, DailyState.Stage.NOT_STARTED, null);
        }
        G first = attempts.get(0);
        return new DailyState(
                name(), language, first.isActive() ? DailyState.Stage.ACTIVE : DailyState.Stage.ENDED, first.id());
    }

    private Refusal notFound(GameRef ref) {
        return Reason.NOT_FOUND.because("You have no %s game %s.".formatted(name(), ref.gameId()));
    }
}
