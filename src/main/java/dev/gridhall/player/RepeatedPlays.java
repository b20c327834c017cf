package dev.gridhall.player;

import dev.gridhall.platform.database.GroupCommit;
import dev.gridhall.platform.database.RowUpdate;
import dev.gridhall.platform.database.Sql;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.rules.Streak;
import dev.gridhall.player.rules.Totals;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Records play on a day that already counts for the streak, in plain SQL, as loading the Player would be slower. */
@Repository
public class RepeatedPlays {
    private final JdbcClient jdbc;
    private final GroupCommit commits;

    RepeatedPlays(JdbcClient jdbc, GroupCommit commits) {
        this.jdbc = jdbc;
        this.commits = commits;
    }

    /** Reads a player's time zone, streak and totals. The result is empty for a player who has never played. */
    public Optional<Figures> find(PlayerId playerId) {
        return jdbc.sql("""
                        select time_zone, streak_length, streak_first_day, streak_first_zone, streak_last_day, last_played_at,
                          last_played_zone, points, total_solved, perfect_games, timed_solves, total_seconds, verified_points,
                          minis_solved, minis_perfect, minis_seconds
                        from player where id = ? and last_played_at is not null""")
                .param(playerId)
                .query((row, number) -> new Figures(ZoneId.of(row.getString("time_zone")), streak(row), totals(row)))
                .optional();
    }

    /** Updates the time of the last play, or returns false if another request has locked or changed it meanwhile. */
    public boolean moveLastPlay(PlayerId playerId, Instant from, Instant to) {
        return commits.save(new RowUpdate(
                "player",
                playerId.value(),
                "update player set last_played_at = ? where id = ? and last_played_at = ?",
                List.of(Sql.timestamp(to), playerId, Sql.timestamp(from)),
                List.of(),
                null));
    }

    private static Streak streak(ResultSet row) throws SQLException {
        return new Streak(
                row.getInt("streak_length"),
                row.getObject("streak_first_day", LocalDate.class),
                ZoneId.of(row.getString("streak_first_zone")),
                row.getObject("streak_last_day", LocalDate.class),
                Sql.instant(row, "last_played_at").atZone(ZoneId.of(row.getString("last_played_zone"))));
    }

    private static Totals totals(ResultSet row) throws SQLException {
        return new Totals(
                row.getLong("points"),
                row.getInt("total_solved"),
                row.getInt("perfect_games"),
                row.getInt("timed_solves"),
                row.getLong("total_seconds"),
                row.getLong("verified_points"),
                new Totals.MiniSolves(
                        row.getInt("minis_solved"), row.getInt("minis_perfect"), row.getLong("minis_seconds")));
    }

    public record Figures(ZoneId timeZone, Streak streak, Totals totals) {}
}
