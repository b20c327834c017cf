package dev.gridhall.platform.retry;

import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.Purge;
import dev.gridhall.platform.Retention;
import dev.gridhall.platform.database.Insert;
import dev.gridhall.platform.database.Sql;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores the outcomes of requests for replay, by player and idempotency key. */
@Repository
class RetryRecords implements PersonalData.WithoutProgress {

    private static final String BY_KEY = " from stored_reply where player_id = ? and idempotency_key = ?";

    private final JdbcClient jdbc;

    private final Clock clock;
    private final Duration life;
    private final TransactionSteps steps;

    RetryRecords(JdbcClient jdbc, Clock clock, Retention retention, TransactionSteps steps) {

        this.jdbc = jdbc;

        this.clock = clock;
        this.life = retention.idempotencyKeys();
        this.steps = steps;
    }

    static Insert insertOf(RetryRecord record) {
        return new Insert(
                "stored_reply",
                "player_id, idempotency_key, fingerprint, outcome_format, outcome, created_at",
                List.of(
                        record.playerId(),
                        record.key(),
                        record.fingerprint(),
                        record.format().number(),
                        record.outcome(),
                        Sql.timestamp(record.createdAt())));
    }

    /** Finds the record for an idempotency key. An expired record is deleted instead, so the key can be used again. */
    Optional<RetryRecord> find(PlayerId playerId, String key) {
        Optional<RetryRecord> found = jdbc.sql("select fingerprint, outcome_format, outcome, created_at" + BY_KEY)
                .params(playerId, key)
                .query((row, number) -> new RetryRecord(
                        playerId,
                        key,
                        row.getBytes(1),
                        OutcomeFormat.numbered(row.getInt(2)),
                        row.getBytes(3),
                        Sql.instant(row, "created_at")))
                .optional();
        if (found.isPresent() && found.get().createdAt().isBefore(expiry())) {
            jdbc.sql("delete" + BY_KEY + " and created_at < ?")
                    .params(playerId, key, Sql.timestamp(expiry()))
                    .update();
            return Optional.empty();
        }
        return found;
    }

    @Override
    public void erase(PlayerId playerId) {
        steps.deleteRows("stored_reply", "player_id = ?", playerId);
    }

    /** Erases the player's records again: no foreign key cascades to them, and a concurrent move may have added one. */
    @Override
    public void afterDeletion(PlayerId playerId) {
        erase(playerId);
    }

    @Purge
    void purge() {
        steps.run(() -> steps.deleteRows("stored_reply", "created_at < ?", Sql.timestamp(expiry())));
    }

    /** Exports a player's idempotency keys without the outcomes, which are old game states and contain answers. */
    @Override
    public Map<String, Object> export(PlayerId playerId) {
        return Map.of("idempotencyKeys", Page.all(paging -> usedKeys(playerId, paging)));
    }

    private Page<UsedKey> usedKeys(PlayerId playerId, Paging paging) {
        List<UsedKey> keys = jdbc.sql("""
                        select idempotency_key, created_at from stored_reply
                        where player_id = ? and idempotency_key > ? order by player_id, idempotency_key limit ?""")
                .params(
                        playerId,
                        paging.after(cursor -> cursor.text(0), ""),
                        paging.fetchSize().max())
                .query((row, number) -> new UsedKey(row.getString(1), Sql.instant(row, "created_at")))
                .list();
        return Page.of(keys, paging, used -> Cursor.of(used.key()));
    }

    private Instant expiry() {
        return clock.instant().minus(life);
    }

    private record UsedKey(String key, Instant createdAt) {}
}
