package dev.gridhall.progress;

import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.Player;
import dev.gridhall.player.RepeatedPlays;
import dev.gridhall.player.rules.Milestones;
import dev.gridhall.player.rules.Totals;
import dev.gridhall.progress.achievements.AchievementView;
import dev.gridhall.progress.achievements.Achievements;
import dev.gridhall.progress.achievements.StreakAchievements;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Records results and days played. A caller that changes a player holds that player's lock, in a transaction. */
@Service
public class Results {

    private final ResultRows rows;
    private final RepeatedPlays repeatedPlays;
    private final PlayedDays playedDays;
    private final Achievements achievements;
    private final ApplicationEventPublisher events;
    private final JsonMapper json;

    Results(
            ResultRows rows,
            RepeatedPlays repeatedPlays,
            PlayedDays playedDays,
            Achievements achievements,
            ApplicationEventPublisher events,
            JsonMapper json) {
        this.rows = rows;
        this.repeatedPlays = repeatedPlays;
        this.playedDays = playedDays;
        this.achievements = achievements;
        this.events = events;
        this.json = json;
    }

    /** Counts a day as played, for a step inside a game such as a floor cleared or a hurdle solved. */
    public Progress played(Player player, LocalDate day, Instant now) {
        return advance(player, player.totals(), day, now, List.of());
    }

    /** A lock-free {@link #played}, for a player whose streak already counts today. Otherwise it returns empty. */
    public Optional<Progress> playedAgainToday(PlayerId playerId, @Nullable LocalDate dailyDate, Instant now) {
        return repeatedPlays
                .find(playerId)
                .filter(player -> player.streak().hasCounted(now.atZone(player.timeZone())))
                // Yesterday's daily may still count for yesterday, which needs the lock.
                .filter(player -> dailyDate == null
                        || !dailyDate.plusDays(1).equals(player.streak().lastDay()))
                .filter(player -> player.streak().lastPlayStandsFor(now)
                        || repeatedPlays.moveLastPlay(
                                playerId, player.streak().lastPlay().toInstant(), now))
                .map(player -> new Progress(
                        player.streak().length(), null, player.totals().level(), false, List.of()));
    }

    /** Records a game's result and returns the new progress, or null for a stopped game that has earned nothing. */
    public @Nullable Progress record(Player player, FinishedGame game) {
        boolean summed = game.standing() != null && game.standing().summed();
        Tally tally = new Tally(
                player.totals(),
                summed ? rows.summedSince(player.id(), game.endTime().minus(Tally.LONGEST_DAY)) : List.of());
        Result result = tally.add(resultOf(player, game));
        List<AchievementView> earned = achievements.add(result);
        rows.add(result);
        events.publishEvent(new Added(result));
        if (game.endReason() != EndReason.MANUAL_STOP) {
            return advance(player, tally.totals(), game.playedOn(), game.endTime(), earned);
        }
        // Stopping a game does not count as a day played.
        return earned.isEmpty()
                ? null
                : new Progress(
                        player.streakAt(game.endTime()), null, player.totals().level(), false, earned);
    }

    private Result resultOf(Player player, FinishedGame game) {
        Outcome outcome = game.outcome();
        Standing standing = game.standing();
        Result.Ranking ranking = standing == null
                ? null
                : new Result.Ranking(
                        standing.score(),
                        standing.tiebreak(),
                        json.writeValueAsString(standing.details()),
                        standing.summed(),
                        true,
                        game.playedOn()
                                .plusDays(1)
                                .atStartOfDay(player.timeZone())
                                .toInstant());
        return new Result(
                UUID.randomUUID(),
                player.id(),
                game.mode(),
                game.board(),
                game.id(),
                game.endReason(),
                false,
                null,
                game.dailyDate(),
                game.inChallenge(),
                outcome.score(),
                outcome.timeSeconds(),
                outcome.earnings(),
                json.writeValueAsString(outcome.details()),
                game.playedOn(),
                game.endTime(),
                ranking);
    }

    private Progress advance(Player player, Totals totals, LocalDate day, Instant now, List<AchievementView> earned) {
        int levelBefore = player.totals().level();
        int maxStreakBefore = player.maxStreak();
        if (!day.equals(player.lastPlayed())) {
            playedDays.add(player.id(), day);
        }
        if (day.equals(player.dateAt(now))) {
            player.playAt(now);
        } else {
            playedDays.joinStreaks(player);
        }
        player.setTotals(totals);
        return new Progress(
                player.streakAt(now),
                Milestones.passed(maxStreakBefore, player.maxStreak()).orElse(null),
                totals.level(),
                totals.level() > levelBefore,
                Stream.concat(earned.stream(), StreakAchievements.passed(maxStreakBefore, player))
                        .toList());
    }

    /** Published in the transaction that records a result. */
    public record Added(Result result) {}
}
