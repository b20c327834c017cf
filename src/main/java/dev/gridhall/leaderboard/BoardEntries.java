package dev.gridhall.leaderboard;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.platform.database.Sql;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.PlayerSql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * The leaderboards' rows, in plain SQL because every query is written for one index. Names are joined in when read, so
 * a rename shows everywhere at once. Every write also updates the {@link RankBands} and the {@link DailyCounts}, and its
 * caller must hold the player's lock.
 */
@Repository
class BoardEntries {

    private static final String SELECT =
            "select e.*, " + PlayerSql.displayName("e.player_id") + " as display_name from leaderboard_entry e ";
    private static final String PUBLIC = "where hidden = false and board = ?";
    private static final String KEY = "(minus_score, minus_tiebreak, achieved_at, player_id)";
    private static final String BEST_FIRST =
            " order by hidden, board, minus_score, minus_tiebreak, achieved_at, player_id limit ?";
    private static final String WORST_FIRST =
            " order by hidden desc, board desc, minus_score desc, minus_tiebreak desc, achieved_at desc, player_id desc limit ?";

    private final JdbcClient jdbc;
    private final RankBands bands;
    private final DailyCounts dailyCounts;

    BoardEntries(JdbcClient jdbc, RankBands bands, DailyCounts dailyCounts) {
        this.jdbc = jdbc;
        this.bands = bands;
        this.dailyCounts = dailyCounts;
    }

    Optional<BoardEntry> find(String board, PlayerId playerId) {
        return jdbc.sql(SELECT + "where player_id = ? and board = ?")
                .params(playerId, board)
                .query(BoardEntries::read)
                .optional();
    }

    /** These players' entries, best first and including hidden ones. The cost does not depend on the board's size. */
    List<BoardEntry> among(String board, Set<PlayerId> playerIds) {
        return jdbc.sql(
                        SELECT
                                + "where player_id = any(?) and board = ? order by minus_score, minus_tiebreak, achieved_at, player_id")
                .param(Sql.array(playerIds))
                .param(board)
                .query(BoardEntries::read)
                .list();
    }

    List<BoardEntry> top(String board, int limit) {
        return jdbc.sql(SELECT + PUBLIC + BEST_FIRST)
                .params(board, limit)
                .query(BoardEntries::read)
                .list();
    }

    List<BoardEntry> below(String board, Place place, int limit) {
        return at(SELECT + PUBLIC + " and " + KEY + " > (?, ?, ?, ?)" + BEST_FIRST, board, place)
                .param(limit)
                .query(BoardEntries::read)
                .list();
    }

    /** Lists the entries ranked above this place, the nearest first. */
    List<BoardEntry> above(String board, Place place, int limit) {
        return at(SELECT + PUBLIC + " and " + KEY + " < (?, ?, ?, ?)" + WORST_FIRST, board, place)
                .param(limit)
                .query(BoardEntries::read)
                .list();
    }

    long rank(String board, Place place) {
        return bands.rank(board, place);
    }

    /** @param seconds the result's time on a daily's board, and null on any other */
    void put(String board, Place place, String details, @Nullable Long seconds, boolean hidden) {
        remove(board, place.playerId());
        at("""
                insert into leaderboard_entry (board, minus_score, minus_tiebreak, achieved_at, player_id, details, seconds, hidden)
                values (?, ?, ?, ?, ?, ?, ?, ?)""", board, place).param(details).param(seconds).param(hidden).update();
        count(board, place, seconds, hidden, 1);
    }

    void hide(PlayerId playerId, boolean hidden) {
        bands.countHiding(playerId, hidden);
        jdbc.sql("update leaderboard_entry set hidden = ? where player_id = ? and hidden <> ?")
                .params(hidden, playerId, hidden)
                .update();
    }

    void remove(String board, PlayerId playerId) {
        find(board, playerId).ifPresent(entry -> {
            jdbc.sql("delete from leaderboard_entry where player_id = ? and board = ?")
                    .params(playerId, board)
                    .update();
            count(board, entry.place(), entry.seconds(), entry.hidden(), -1);
        });
    }

    boolean isOnAnyBoard(PlayerId playerId) {
        return jdbc.sql("select 1 from leaderboard_entry where player_id = ? and not hidden limit 1")
                .param(playerId)
                .query(ResultSet::next);
    }

    List<BoardEntry> of(PlayerId playerId) {
        return jdbc.sql(SELECT + "where player_id = ? order by board")
                .param(playerId)
                .query(BoardEntries::read)
                .list();
    }

    private void count(String board, Place place, @Nullable Long seconds, boolean hidden, int amount) {
        if (!hidden) {
            bands.count(board, place, amount);
        }
        if (seconds != null) {
            dailyCounts.count(board, place, seconds, amount);
        }
    }

    private JdbcClient.StatementSpec at(String sql, String board, Place place) {
        return jdbc.sql(sql)
                .params(board, -place.score(), -place.tiebreak(), Sql.timestamp(place.achievedAt()), place.playerId());
    }

    private static BoardEntry read(ResultSet row, int number) throws SQLException {
        Place place = new Place(
                -row.getLong("minus_score"),
                -row.getLong("minus_tiebreak"),
                Sql.instant(row, "achieved_at"),
                PlayerId.in(row, "player_id"));
        return new BoardEntry(
                row.getString("board"),
                place,
                row.getString("display_name"),
                row.getString("details"),
                row.getObject("seconds", Long.class),
                row.getBoolean("hidden"));
    }

    record BoardEntry(
            String board,
            @JsonUnwrapped Place place,
            String displayName,
            @JsonRawValue String details,
            @JsonIgnore @Nullable Long seconds,
            boolean hidden) {}
}
