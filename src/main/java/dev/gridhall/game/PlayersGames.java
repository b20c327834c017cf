package dev.gridhall.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.challenge.ChallengeAttempts;
import dev.gridhall.game.internal.GameDriver;
import dev.gridhall.mode.Mode;
import dev.gridhall.mode.ModeFilter;
import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.platform.web.Page;
import dev.gridhall.progress.History;
import dev.gridhall.progress.Result;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Exports, merges and erases a player's games of every kind. */
@Component
@Order(0) // After an account merge, games must be unranked before the results are recounted.
public class PlayersGames implements PersonalData {
    private final List<GameType<?, ?>> types;
    private final History history;
    private final Clock clock;
    private final TransactionSteps steps;
    private final GameDriver driver;
    private final GameWriter writer;
    private final SeenAnswers answers;
    private final ChallengeAttempts attempts;

    PlayersGames(
            List<GameType<?, ?>> types,
            History history,
            Clock clock,
            TransactionSteps steps,
            GameDriver driver,
            GameWriter writer,
            SeenAnswers answers,
            ChallengeAttempts attempts) {
        this.types = types;
        this.history = history;
        this.clock = clock;
        this.steps = steps;
        this.driver = driver;
        this.writer = writer;
        this.answers = answers;
        this.attempts = attempts;
    }

    /** Lists the player's unfinished games of every kind, newest first. */
    public List<GameInPlay> inPlay(PlayerId playerId) {
        return types.stream()
                .flatMap(type -> inPlay(type, playerId))
                .sorted(Comparator.comparing(GameInPlay::startTime).reversed())
                .toList();
    }

    @Override
    public boolean hasProgress(PlayerId playerId) {
        return types.stream().anyMatch(type -> type.table().hasGamesOf(playerId));
    }

    @Override
    public Map<String, Object> export(PlayerId playerId) {
        return types.stream().collect(Collectors.toMap(type -> type.name() + "Games", type -> export(type, playerId)));
    }

    @Override
    public void merge(PlayerId guestId, PlayerId playerId) {
        types.forEach(type -> steps.reassignRows(type.table().name(), "player_id", guestId, playerId));
    }

    @Override
    public void afterMerge(PlayerId playerId) {
        types.forEach(type -> keepOneInPlay(type, playerId));
        List<String> metTwice = answers.metTwice(playerId);
        types.forEach(type -> unrankSpoiled(type, playerId, metTwice));
    }

    @EventListener
    void on(History.VoidChanged changed) {
        Result result = changed.result();
        GameId gameId = result.gameId();
        if (gameId != null) {
            types.forEach(type -> markVoided(type, gameId, result.voided()));
        }
    }

    @Override
    public void erase(PlayerId playerId) {
        types.forEach(type -> steps.deleteRows(type.table().name(), "player_id = ?", playerId));
    }

    private <S extends Record> Stream<GameInPlay> inPlay(GameType<S, ?> type, PlayerId playerId) {
        return type.table().inPlay(playerId).stream().map(game -> {
            GameHeader header = game.header();
            return new GameInPlay(
                    game.id(), type.modeOf(game.state()), header.ranked(), header.dailyDate(), header.startTime());
        });
    }

    private <S extends Record> Stream<Object> export(GameType<S, ?> type, PlayerId playerId) {
        return Page.all(paging -> type.table().newestFirst(playerId, null, ModeFilter.ANY, paging))
                .map(game -> type.exported(game, clock.instant()));
    }

    /** After an account merge, ends each superseded challenge attempt and the less advanced of two duplicate games. */
    private <S extends Record> void keepOneInPlay(GameType<S, ?> type, PlayerId playerId) {
        List<StoredGame<S>> kept = new ArrayList<>();
        Comparator<StoredGame<S>> furthestFirst = Comparator.comparing(
                        (StoredGame<S> game) -> !type.isShared(game.state()))
                // A game that has shown answers would unrank the other, but keeps its own rank.
                .thenComparing(game -> !type.hasShownAnswers(game.state()))
                .thenComparing(game -> -game.header().version())
                .thenComparing(game -> game.header().startTime());
        steps.forEach(type.table().inPlay(playerId).stream().sorted(furthestFirst), game -> {
            UUID challengeId = game.header().challengeId();
            boolean replaced = challengeId != null
                    ? attempts.hasReplaced(challengeId, playerId, game.id())
                    : kept.stream()
                            .anyMatch(other -> game.content() != null
                                    && game.content().equals(other.content())
                                    && type.isSameGame(game.state(), other.state()));
            if (replaced && !type.isShared(game.state())) {
                driver.setAside(type, game.id());
            } else if (challengeId == null) {
                kept.add(game);
            }
        });
    }

    /** After a merge, unranks the games whose answers the player had seen under either account. */
    private <S extends Record> void unrankSpoiled(GameType<S, ?> type, PlayerId playerId, List<String> metTwice) {
        Stream<String> inPlay =
                type.table().inPlay(playerId).stream().map(StoredGame::content).filter(Objects::nonNull);
        steps.forEach(Stream.concat(inPlay, metTwice.stream()).distinct(), content -> {
            for (StoredGame<S> game : type.table().withContent(playerId, content)) {
                if (answers.spoil(game.ownedBy(playerId))) {
                    attempts.markKnewAnswers(playerId, game.id());
                    if (game.header().ranked()) {
                        writer.revise(type, game.id(), locked -> locked.withHeader(GameHeader::unranked));
                        history.unrank(playerId, game.id());
                    }
                }
            }
        });
    }

    /** Sets a game's voided flag. A co-op game is skipped, because only one of its players' results is voided. */
    private <S extends Record> void markVoided(GameType<S, ?> type, GameId gameId, boolean voided) {
        type.table()
                .find(gameId)
                .filter(game -> !type.isShared(game.state()))
                .ifPresent(game ->
                        writer.revise(type, gameId, locked -> locked.withHeader(header -> header.withVoided(voided))));
    }

    public record GameInPlay(
            GameId id,
            @JsonUnwrapped Mode kind,
            boolean ranked,
            @Nullable LocalDate dailyDate,
            Instant startTime) {}
}
