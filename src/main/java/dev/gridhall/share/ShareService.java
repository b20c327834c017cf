package dev.gridhall.share;

import dev.gridhall.challenge.Challenges;
import dev.gridhall.game.GameHeader;
import dev.gridhall.game.GameType;
import dev.gridhall.game.StoredGame;
import dev.gridhall.mode.Mode;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.progress.History;
import dev.gridhall.refusal.Reason;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Makes results public, and decides at each reading whether a shared result may still be shown. */
@Service
class ShareService {

    private final ShareRows rows;
    private final List<GameType<?, ?>> types;
    private final Players players;
    private final History history;
    private final Challenges challenges;
    private final Clock clock;

    ShareService(
            ShareRows rows,
            List<GameType<?, ?>> types,
            Players players,
            History history,
            Challenges challenges,
            Clock clock) {
        this.rows = rows;
        this.types = types;
        this.players = players;
        this.history = history;
        this.challenges = challenges;
        this.clock = clock;
    }

    /** Shares an ended game, or returns the share that the player already has of it. */
    @Transactional
    Share share(PlayerId playerId, GameId gameId) {
        if (!players.areSignUpsOpen()) {
            throw Reason.SIGN_UPS_CLOSED.because("This server takes no new players, so it has no public pages.");
        }
        players.lock(playerId);
        GameType<?, ?> type = types.stream()
                .filter(each -> each.find(playerId, gameId).isPresent())
                .findAny()
                .orElseThrow(() -> Reason.NOT_FOUND.because("You have no game " + gameId + "."));
        StoredGame<?> game = type.get(playerId, gameId);
        game.requireShareable();
        if (!stands(playerId, game)) {
            throw Reason.NOT_SHAREABLE.because("This game was voided or set aside, so it has no result to show.");
        }
        return rows.ofGame(playerId, gameId).stream()
                .findFirst()
                .orElseGet(
                        () -> rows.add(new Share(UUID.randomUUID(), playerId, type.name(), gameId, clock.instant())));
    }

    Page<Share> list(PlayerId playerId, @Nullable GameId gameId, Paging paging) {
        return gameId == null ? rows.newestFirst(playerId, paging) : Page.slice(rows.ofGame(playerId, gameId), paging);
    }

    void takeBack(PlayerId playerId, UUID id) {
        if (!rows.remove(playerId, id)) {
            throw Reason.NOT_FOUND.because("You have no share " + id + ".");
        }
    }

    /** Returns what a share shows, or empty if it was taken back, its result is void, or its player is banned or gone. */
    @Transactional(readOnly = true)
    Optional<ResultCard> cardOf(UUID id) {
        return rows.find(id)
                .filter(share -> players.areSignUpsOpen())
                .flatMap(share -> types.stream()
                        .filter(type -> type.name().equals(share.game()))
                        .findAny()
                        .flatMap(type -> cardOf(share, type)));
    }

    private <S extends Record> Optional<ResultCard> cardOf(Share share, GameType<S, ?> type) {
        Optional<Player> sharer =
                players.find(share.playerId()).filter(player -> !player.isBanned() && !player.isLeaving());
        return sharer.flatMap(player -> type.find(player.id(), share.gameId())
                .filter(game -> stands(player.id(), game))
                .map(game -> draw(player, type, game)));
    }

    private <S extends Record> ResultCard draw(Player player, GameType<S, ?> type, StoredGame<S> game) {
        Instant now = clock.instant();
        Mode mode = type.modeOf(game.state());
        Wording wording = new Wording(player.language());
        return ResultCard.of(
                // A player who hides from the boards, as a pupil does, is not named in public here either.
                player.hiddenFromBoards() ? null : wording.nameOfPlayer(player.displayName()),
                wording,
                mode,
                game.header().dailyDate(),
                Objects.requireNonNullElse(type.view(game, now).shareText(), ""),
                type.shareGridOf(game, now),
                samePuzzle(type, game, mode));
    }

    /** The client's address for the same puzzle, or null if there is none that a stranger may open. */
    private <S extends Record> @Nullable String samePuzzle(GameType<S, ?> type, StoredGame<S> game, Mode mode) {
        GameHeader header = game.header();
        UUID challengeId = header.challengeId();
        if (challengeId != null) {
            return challenges
                    .current(challengeId)
                    .filter(challenge -> challenge.groupId() == null)
                    .map(challenge -> ClientLinks.challenge(challengeId))
                    .orElse(null);
        }
        return header.dailyDate() != null
                ? ClientLinks.daily(mode, header.dailyDate())
                : type.publicPuzzleOf(game.state()).map(ClientLinks::puzzle).orElse(null);
    }

    /** The player's own result is checked, because a void of one player's result leaves a co-op game unmarked. */
    private boolean stands(PlayerId playerId, StoredGame<?> game) {
        return !game.header().setAside() && !history.isVoided(playerId, game.id());
    }
}
