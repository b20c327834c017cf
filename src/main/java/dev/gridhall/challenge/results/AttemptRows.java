package dev.gridhall.challenge.results;

import dev.gridhall.challenge.Ending;
import dev.gridhall.platform.database.Sql;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.PlayerSql;
import dev.gridhall.progress.EndReason;
import dev.gridhall.progress.History;
import dev.gridhall.progress.Result;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class AttemptRows {
    private static final String SELECT = "select * from challenge_attempt ";
    private static final String ONE = " where challenge_id = ? and player_id = ?";

    private final JdbcClient jdbc;

    AttemptRows(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Optional<ChallengeAttempt> find(UUID challengeId, PlayerId playerId) {
        return jdbc.sql(SELECT + ONE)
                .params(challengeId, playerId)
                .query(AttemptRows::read)
                .optional();
    }

    public List<ChallengeAttempt> at(List<UUID> challengeIds) {
        return jdbc.sql(SELECT + "where challenge_id = any(?)")
                .param(Sql.array(challengeIds))
                .query(AttemptRows::read)
                .list();
    }

    public List<ChallengeAttempt> ofPlayer(PlayerId playerId) {
        return jdbc.sql(SELECT + "where player_id = ? order by started_at")
                .param(playerId)
                .query(AttemptRows::read)
                .list();
    }

    public List<ChallengeAttempt> inGroup(UUID groupId, PlayerId playerId) {
        return jdbc.sql(SELECT
                        + "where player_id = ? and challenge_id in (select id from challenge where group_id = ?)")
                .params(playerId, groupId)
                .query(AttemptRows::read)
                .list();
    }

    /** The player's attempts at these challenges, by challenge id. */
    public Map<UUID, ChallengeAttempt> ofPlayer(PlayerId playerId, List<UUID> challengeIds) {
        return jdbc
                .sql(SELECT + "where player_id = ? and challenge_id = any(?)")
                .param(playerId)
                .param(Sql.array(challengeIds))
                .query(AttemptRows::read)
                .list()
                .stream()
                .collect(Collectors.toMap(ChallengeAttempt::challengeId, attempt -> attempt));
    }

    /** Lists the players who have attempted the challenge and are not banned, the earliest first. */
    public List<Entrant> entrants(UUID challengeId) {
        return jdbc.sql(
                        "select player_id, %s from challenge_attempt where challenge_id = ? and not %s order by started_at, player_id"
                                .formatted(PlayerSql.displayName("player_id"), PlayerSql.isBanned("player_id")))
                .param(challengeId)
                .query((row, number) -> new Entrant(PlayerId.in(row, "player_id"), row.getString(2)))
                .list();
    }

    /** Whether the player has attempted a challenge that another player runs or has attempted too. */
    public boolean sharesResultsWithOthers(PlayerId playerId) {
        return jdbc.sql("""
                select 1 from challenge_attempt a join challenge c on c.id = a.challenge_id
                where a.player_id = :player and (c.owner_id <> :player or exists (
                    select 1 from challenge_attempt o where o.challenge_id = c.id and o.player_id <> :player))
                limit 1""").param("player", playerId).query(ResultSet::next);
    }

    public int count(UUID challengeId) {
        return jdbc.sql("select count(*) from challenge_attempt where challenge_id = ?")
                .param(challengeId)
                .query(Integer.class)
                .single();
    }

    /** Starts an attempt, replacing the player's earlier one if there is one. The caller holds the player's lock. */
    public void begin(
            UUID challengeId, PlayerId playerId, int number, GameId gameId, boolean knewAnswers, Instant now) {
        int replaced = jdbc.sql(
                        "update challenge_attempt set attempt_number = ?, game_id = ?, knew_answers = ?, started_at = ?"
                                + ONE)
                .params(number, gameId, knewAnswers, Sql.timestamp(now), challengeId, playerId)
                .update();
        if (replaced == 0) {
            jdbc.sql("""
        insert into challenge_attempt (challenge_id, player_id, attempt_number, game_id, knew_answers, started_at)
        values (?, ?, ?, ?, ?, ?)""")
                    .params(challengeId, playerId, number, gameId, knewAnswers, Sql.timestamp(now))
                    .update();
        }
    }

    public void end(UUID challengeId, PlayerId playerId, GameId gameId, Ending ending, boolean knewAnswers) {
        jdbc.sql("""
                        update challenge_attempt set knew_answers = knew_answers or ?, ended_at = ?, end_reason = ?, score = ?,
                            time_seconds = ?, details = ?, tiebreak = ?""" + ONE + " and game_id = ?")
                .params(
                        knewAnswers,
                        Sql.timestamp(ending.at()),
                        ending.reason().name(),
                        ending.score(),
                        ending.timeSeconds(),
                        ending.details())
                .param(ending.tiebreak())
                .params(challengeId, playerId, gameId)
                .update();
    }

    public void markKnewAnswers(PlayerId playerId, GameId gameId) {
        jdbc.sql("update challenge_attempt set knew_answers = true where (player_id = ? or moved) and game_id = ?")
                .params(playerId, gameId)
                .update();
    }

    public void setAside(UUID challengeId, PlayerId playerId, boolean nowKnowsAnswers) {
        jdbc.sql("""
        update challenge_attempt set earlier_end_reason = end_reason, earlier_score = score,
            earlier_time_seconds = time_seconds""" + ONE + " and ended_at is not null and not voided")
                .params(challengeId, playerId)
                .update();
        jdbc.sql("""
                        update challenge_attempt set knew_answers = knew_answers or ?, moved = false, game_id = null, ended_at = null,
                    end_reason = null, score = null, tiebreak = null, details = null, voided = false""" + ONE).params(nowKnowsAnswers, challengeId, playerId).update();
    }

    @EventListener
    void on(History.VoidChanged changed) {
        Result result = changed.result();
        jdbc.sql("update challenge_attempt set voided = ? where (player_id = ? or moved) and game_id = ?")
                .params(result.voided(), result.playerId())
                .param(result.gameId())
                .update();
    }

    public void transfer(UUID challengeId, PlayerId from, PlayerId to) {
        jdbc.sql("delete from challenge_attempt" + ONE).params(challengeId, to).update();
        jdbc.sql("update challenge_attempt set player_id = ?" + ONE)
                .params(to, challengeId, from)
                .update();
    }

    public void markMoved(UUID challengeId, PlayerId playerId, boolean knewAnswers) {
        jdbc.sql("update challenge_attempt set moved = true, knew_answers = knew_answers or ?" + ONE)
                .params(knewAnswers, challengeId, playerId)
                .update();
    }

    private static ChallengeAttempt read(ResultSet row, int number) throws SQLException {
        String endReason = row.getString("end_reason");
        String earlierEndReason = row.getString("earlier_end_reason");
        return new ChallengeAttempt(
                row.getObject("challenge_id", UUID.class),
                PlayerId.in(row, "player_id"),
                row.getInt("attempt_number"),
                GameId.orNullIn(row, "game_id"),
                row.getBoolean("knew_answers"),
                row.getBoolean("voided"),
                Sql.instant(row, "started_at"),
                endReason == null
                        ? null
                        : new Ending(
                                Sql.instant(row, "ended_at"),
                                EndReason.valueOf(endReason),
                                row.getLong("score"),
                                row.getBoolean("voided") ? null : row.getObject("tiebreak", Long.class),
                                row.getLong("time_seconds"),
                                row.getString("details")),
                earlierEndReason == null
                        ? null
                        : new ChallengeAttempt.EarlierResult(
                                EndReason.valueOf(earlierEndReason),
                                row.getLong("earlier_score"),
                                row.getLong("earlier_time_seconds")),
                row.getBoolean("moved"));
    }

    /** Someone who has a row in a challenge's results. */
    public record Entrant(PlayerId playerId, String displayName) {}
}
