package dev.gridhall.leaderboard;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.player.Players.BanChanged;
import dev.gridhall.player.ProfileService.HidingChanged;
import dev.gridhall.progress.History;
import dev.gridhall.progress.Result;
import dev.gridhall.progress.Results;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.BooleanNode;

/** Keeps a player's leaderboard entries in step with their ranked results. A ban removes only the entries. */
@Component
class BoardUpdater implements PersonalData.WithoutProgress {

    private final BoardEntries entries;
    private final History history;
    private final Players players;
    private final TransactionSteps steps;
    private final JsonMapper json;

    BoardUpdater(BoardEntries entries, History history, Players players, TransactionSteps steps, JsonMapper json) {
        this.entries = entries;
        this.history = history;
        this.players = players;
        this.steps = steps;
        this.json = json;
    }

    @EventListener
    void on(Results.Added added) {
        PlayerId playerId = added.result().playerId();
        if (mayBeRanked(playerId)) {
            placesAfter(added.result(), board -> entries.find(board, playerId).map(Entry::of))
                    .forEach(this::put);
        }
    }

    /** Rebuilds a player's entries until stable, since a game may finish between two transactions of a rebuild. */
    @EventListener
    void on(History.Recounted recounted) {
        boolean changed;
        do {
            changed = rebuild(recounted.playerId());
        } while (changed);
    }

    @EventListener
    void on(BanChanged changed) {
        rebuild(changed.playerId());
    }

    @EventListener
    void on(HidingChanged changed) {
        entries.hide(changed.playerId(), changed.hidden());
    }

    @Override
    public Map<String, Object> export(PlayerId playerId) {
        return Map.of(
                "leaderboardEntries",
                entries.of(playerId),
                "rankedResults",
                history.standing(playerId)
                        .filter(result -> result.ranking() != null)
                        .map(result ->
                                new Ranked(result.gameId(), result.playedOn(), result.endTime(), result.ranking())));
    }

    @Override
    public boolean isShownToOthers(PlayerId playerId) {
        return entries.isOnAnyBoard(playerId);
    }

    @Override
    public void merge(PlayerId guestId, PlayerId playerId) {
        erase(guestId);
    }

    @Override
    public void erase(PlayerId playerId) {
        steps.forEach(entries.of(playerId).stream(), entry -> entries.remove(entry.board(), playerId));
    }

    /** Recomputes the player's leaderboard entries from their results, and returns whether any entry changed. */
    private boolean rebuild(PlayerId playerId) {
        Map<String, Entry> earned = new HashMap<>();
        if (mayBeRanked(playerId)) {
            history.standing(playerId)
                    .forEach(result ->
                            earned.putAll(placesAfter(result, board -> Optional.ofNullable(earned.get(board)))));
        }
        Map<String, Entry> stored =
                entries.of(playerId).stream().collect(Collectors.toMap(BoardEntries.BoardEntry::board, Entry::of));
        steps.forEach(
                earned.entrySet().stream().filter(place -> !stored.entrySet().contains(place)),
                place -> put(place.getKey(), place.getValue()));
        steps.forEach(
                stored.keySet().stream().filter(board -> !earned.containsKey(board)),
                board -> entries.remove(board, playerId));
        return !earned.equals(stored);
    }

    /** The entries that a result changes, by board. */
    private Map<String, Entry> placesAfter(Result result, Function<String, Optional<Entry>> entryOn) {
        Result.Ranking ranking = result.ranking();
        Map<String, Entry> changed = new HashMap<>();
        for (Period period : Period.values()) {
            boolean daily = period == Period.DAILY;
            LocalDate date = daily ? result.dailyDate() : result.playedOn();
            if (ranking == null || date == null || !(daily || ranking.withinCap())) {
                continue;
            }
            String board = period.board(result.mode(), result.board(), date);
            Optional<Place> before = entryOn.apply(board).map(Entry::place);
            Place place = new Place(ranking.score(), ranking.tiebreak(), result.endTime(), result.playerId());
            if (ranking.summed() && !daily) {
                long sum = ranking.score() + before.map(Place::score).orElse(0L);
                changed.put(board, new Entry(new Place(sum, 0, result.endTime(), result.playerId()), "{}", null));
            } else if (before.map(place::beats).orElse(true)) {
                changed.put(board, new Entry(place, ranking.details(), daily ? secondsOf(result, ranking) : null));
            }
        }
        return changed;
    }

    /** The time that the board shows for a result, or the time played where the board shows none. */
    private long secondsOf(Result result, Result.Ranking ranking) {
        JsonNode details = json.readTree(ranking.details());
        return details.path("won").equals(BooleanNode.FALSE)
                ? SolveTimes.NOT_WON
                : details.path("timeSeconds").asLong(result.timeSeconds());
    }

    /** A leaving player gets no new entry, since the cascade that would delete it would leave it in the counts. */
    private boolean mayBeRanked(PlayerId playerId) {
        Player player = players.get(playerId);
        return !player.isBanned() && !player.isLeaving();
    }

    private void put(String board, Entry entry) {
        boolean hidden = players.get(entry.place().playerId()).hiddenFromBoards();
        entries.put(board, entry.place(), entry.details(), entry.seconds(), hidden);
    }

    private record Entry(
            Place place, String details, @Nullable Long seconds) {

        static Entry of(BoardEntries.BoardEntry stored) {
            return new Entry(stored.place(), stored.details(), stored.seconds());
        }
    }

    private record Ranked(
            @Nullable GameId gameId,
            LocalDate playedOn,
            Instant achievedAt,
            @JsonUnwrapped Result.@Nullable Ranking ranking) {}
}
