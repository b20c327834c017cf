package dev.gridhall.share;

import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.database.Sql;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.platform.web.TimeCursor;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class ShareRows implements PersonalData {

    private final JdbcClient jdbc;
    private final TransactionSteps steps;

    ShareRows(JdbcClient jdbc, TransactionSteps steps) {
        this.jdbc = jdbc;
        this.steps = steps;
    }

    Share add(Share share) {
        jdbc.sql("insert into shared_result (id, player_id, game, game_id, created_at) values (?, ?, ?, ?, ?)")
                .params(share.id(), share.playerId(), share.game(), share.gameId(), Sql.timestamp(share.createdAt()))
                .update();
        return share;
    }

    Optional<Share> find(UUID id) {
        return jdbc.sql("select * from shared_result where id = ?")
                .param(id)
                .query(ShareRows::read)
                .optional();
    }

    /** A player has two shares of one co-op game if they shared it under two accounts that have since been merged. */
    List<Share> ofGame(PlayerId playerId, GameId gameId) {
        return jdbc.sql("select * from shared_result where player_id = ? and game_id = ? order by created_at, id")
                .params(playerId, gameId)
                .query(ShareRows::read)
                .list();
    }

    Page<Share> newestFirst(PlayerId playerId, Paging paging) {
        TimeCursor after = TimeCursor.after(paging);
        List<Share> rows = jdbc.sql("""
                select * from shared_result where player_id = ? and (created_at, id) < (?, ?)
                order by player_id desc, created_at desc, id desc limit ?""")
                .params(
                        playerId,
                        Sql.timestamp(after.time()),
                        after.id(),
                        paging.fetchSize().max())
                .query(ShareRows::read)
                .list();
        return Page.of(rows, paging, share -> Cursor.of(share.createdAt(), share.id()));
    }

    boolean remove(PlayerId playerId, UUID id) {
        return jdbc.sql("delete from shared_result where id = ? and player_id = ?")
                        .params(id, playerId)
                        .update()
                > 0;
    }

    @Override
    public Map<String, Object> export(PlayerId playerId) {
        return Map.of("shares", Page.all(paging -> newestFirst(playerId, paging)));
    }

    @Override
    public boolean hasProgress(PlayerId playerId) {
        return !newestFirst(playerId, new Paging(1, null)).items().isEmpty();
    }

    @Override
    public boolean isShownToOthers(PlayerId playerId) {
        return hasProgress(playerId);
    }

    @Override
    public void merge(PlayerId guestId, PlayerId playerId) {
        steps.reassignRows("shared_result", "player_id", guestId, playerId);
    }

    @Override
    public void erase(PlayerId playerId) {
        steps.deleteRows("shared_result", "player_id = ?", playerId);
    }

    private static Share read(ResultSet row, int number) throws SQLException {
        return new Share(
                row.getObject("id", UUID.class),
                PlayerId.in(row, "player_id"),
                row.getString("game"),
                GameId.in(row, "game_id"),
                Sql.instant(row, "created_at"));
    }
}
