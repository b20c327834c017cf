package dev.gridhall.game;

import dev.gridhall.challenge.Challenge;
import dev.gridhall.challenge.ChallengeChoice;
import dev.gridhall.mode.ModeFilter;
import dev.gridhall.platform.events.EventStream;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.platform.web.StreamedPage;
import dev.gridhall.player.Player;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The operations common to every game's routes. Each game's service adds one method for each kind of move. */
public abstract class GameService<S extends Record, V extends GameView> {

    private final GameType<S, V> type;
    private final GameEngine engine;

    protected GameService(GameType<S, V> type, GameEngine engine) {
        this.type = type;
        this.engine = engine;
    }

    public V read(GameRef ref) {
        return view(find(ref));
    }

    public StreamedPage<V> list(PlayerId playerId, @Nullable Status status, ModeFilter modes, Paging paging) {
        modes.requireKnownTo(List.of(type));
        return StreamedPage.of(
                type.table().newestFirst(playerId, status, modes, paging),
                game -> modes.matches(type.modeOf(game.state())) ? Optional.of(view(game)) : Optional.empty());
    }

    public Moved<V> stop(GameRef ref) {
        return moved(move(ref, (game, now) -> {
            game.requireOwner(ref.playerId());
            return type.stop(game, now);
        }));
    }

    public void watch(GameRef ref, EventStream stream) {
        engine.watchers().add(type, find(ref).id(), stream);
    }

    /** Tells a game's watchers where a player is. Nothing is saved. */
    public void showPresence(PlayerId playerId, GameId gameId, Record presence) {
        StoredGame<S> game = type.get(playerId, gameId);
        engine.watchers().showPresence(game, playerId, presence, engine.clock().instant());
    }

    /**
     * Starts a game of this kind.
     *
     * @param prepare builds the new game from the player and their chosen daily or challenge, which may be null
     */
    protected Started<V> start(
            KeyedRequest keyed, ChallengeChoice choice, BiFunction<Player, @Nullable Challenge, Opening<S>> prepare) {
        return engine.starter().start(type, keyed, choice, prepare);
    }

    protected SavedMove<S, Void> move(GameRef ref, Rule<S> rule) {
        return move(ref, Void.class, rule);
    }

    protected <E> SavedMove<S, E> move(GameRef ref, Class<E> eventType, Rule<S> rule) {
        return engine.driver().play(type, ref, eventType, rule);
    }

    /** Applies a change that is not a move, such as a repair, to the caller's game, unless the game has ended. */
    protected StoredGame<S> amend(GameRef ref, Rule<S> rule) {
        return engine.transaction().execute(status -> {
            engine.players().lock(ref.playerId());
            StoredGame<S> game = engine.writer().lock(type, ref.gameId());
            Instant now = engine.clock().instant();
            return game.isActive() ? engine.driver().apply(type, game, rule.apply(game, now)) : game;
        });
    }

    protected StoredGame<S> find(GameRef ref) {
        return type.get(ref.playerId(), ref.gameId());
    }

    protected V view(StoredGame<S> game) {
        return type.view(game, engine.clock().instant());
    }

    protected V view(SavedMove<S, ?> move) {
        return type.view(move.game(), move.at());
    }

    protected Moved<V> moved(SavedMove<S, ?> move) {
        return new Moved<>(view(move), move.progress());
    }
}
