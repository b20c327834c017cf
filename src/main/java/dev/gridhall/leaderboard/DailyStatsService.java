package dev.gridhall.leaderboard;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.daily.DailyDates;
import dev.gridhall.mode.KnownGame;
import dev.gridhall.mode.Mode;
import dev.gridhall.mode.ModeFilter;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Tells a player how they did against everyone else on a daily, and an editor how each daily went. */
@Service
class DailyStatsService {

    private static final String STARTED = "Ranked games begun. A later void, ban, merge or deletion takes none away.";
    private static final String SOLVED = "Players with a ranked result, those who hide from the boards included.";
    private static final String MEDIAN = "In a Descent, only wins count. Null until there is a time to count.";

    private final DailyCounts counts;
    private final BoardEntries entries;
    private final LeaderboardService leaderboards;
    private final List<KnownGame> games;
    private final Players players;
    private final Clock clock;

    DailyStatsService(
            DailyCounts counts,
            BoardEntries entries,
            LeaderboardService leaderboards,
            List<KnownGame> games,
            Players players,
            Clock clock) {
        this.counts = counts;
        this.entries = entries;
        this.leaderboards = leaderboards;
        this.games =
                games.stream().sorted(Comparator.comparing(KnownGame::name)).toList();
        this.players = players;
        this.clock = clock;
    }

    DailyStats forPlayer(PlayerId playerId, @Nullable String game, @Nullable LocalDate date, ModeFilter mode) {
        Player player = players.get(playerId);
        if (date != null) {
            DailyDates.requireBegun(date, player.dateAt(clock.instant()));
        }
        String name = game == null ? games.get(0).name() : game;
        String board = leaderboards.board(player, new LeaderboardService.BoardChoice(name, Period.DAILY, date, mode));
        SolveTimes times = counts.times(board);
        long others = times.total() - 1;
        Double betterThan = entries.find(board, playerId)
                .filter(own -> others > 0)
                // More may have finished since the total was read.
                .map(own -> Math.min(1.0, (double) counts.beatenBy(board, own.place()) / others))
                .orElse(null);
        return new DailyStats(counts.starts(board), times.total(), times.median(), betterThan);
    }

    DailyReports forEditor(LocalDate date) {
        return new DailyReports(games.stream()
                .flatMap(game -> game.modes().stream())
                .map(mode -> {
                    String board = Period.dailyBoard(mode, date);
                    SolveTimes times = counts.times(board);
                    return new DailyReport(mode, counts.starts(board), times.total(), times.median(), times.bars());
                })
                .toList());
    }

    record DailyStats(
            @Schema(description = STARTED) long started,
            @Schema(description = SOLVED) long solved,
            @Schema(description = MEDIAN) @Nullable Long medianSeconds,

            @Schema(
                    description =
                            "The share of the other solvers, from 0 to 1, whom the caller beat by the board's rules."
                                    + " Null if the caller has no ranked result, or nobody else has.")
            @Nullable
            Double betterThan) {}

    record DailyReports(List<DailyReport> dailies) {}

    record DailyReport(
            @JsonUnwrapped Mode kind,
            @Schema(description = STARTED) long started,
            @Schema(description = SOLVED) long solved,
            @Schema(description = MEDIAN) @Nullable Long medianSeconds,

            @Schema(description = "A histogram of the solvers' times.")
            List<SolveTimes.TimeBar> times) {}
}
