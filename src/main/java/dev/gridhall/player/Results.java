package dev.gridhall.player;

import dev.gridhall.player.rules.Milestones;
import dev.gridhall.player.rules.Totals;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Turns play into progress. Callers are in a transaction and hold the {@linkplain Players#lock player's lock}. */
@Service
public class Results {

    private final HistoryRepository history;
    private final PlayedDays playedDays;
    private final ApplicationEventPublisher events;
    private final JsonMapper json;

    Results(HistoryRepository history, PlayedDays playedDays, ApplicationEventPublisher events, JsonMapper json) {
        this.history = history;
        this.playedDays = playedDays;
        this.events = events;
        this.json = json;
    }

    /** Counts today as played, for a step inside a game: a floor cleared or a hurdle solved. */
    public Progress played(Player player, Instant now) {
        return advance(player, Totals.NONE, now);
    }

    /** Null when the game was only stopped, which is not a day played. */
    public @Nullable Progress record(Player player, GameResult result, Instant now) {
        history.save(new HistoryEntry(
                player, result, json.writeValueAsString(result.outcome().details()), now));
        if (result.ranked()) {
            events.publishEvent(new RankedResult(player.id(), result, now, player.dateAt(now)));
        }
        return result.endReason() == EndReason.MANUAL_STOP
                ? null
                : advance(player, result.outcome().earned(), now);
    }

    /** How many ranked results of this game the player has on that date, this one included. */
    public int countThatDay(RankedResult ranked) {
        return history.countByPlayerIdAndPlayedOnAndGameAndRankedIsTrue(
                ranked.playerId(), ranked.playedOn(), ranked.result().game());
    }

    void recordPast(Player player, List<PastResult> results) {
        history.saveAll(results.stream()
                .map(result -> new HistoryEntry(player, result, json.writeValueAsString(result.details())))
                .toList());
        results.stream()
                .map(result -> player.dateAt(result.endTime()))
                .distinct()
                .forEach(day -> playedDays.add(player.id(), day));
    }

    private Progress advance(Player player, Totals earned, Instant now) {
        int levelBefore = player.totals().level();
        int maxStreakBefore = player.maxStreak();
        if (!player.dateAt(now).equals(player.lastPlayed())) {
            playedDays.add(player.id(), player.dateAt(now));
        }
        player.earn(earned);
        player.playAt(now);
        int level = player.totals().level();
        return new Progress(
                player.streakAt(now),
                Milestones.passed(maxStreakBefore, player.maxStreak()).orElse(null),
                level,
                level > levelBefore);
    }
}
