package dev.gridhall.platform.retry;

import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.Purge;
import dev.gridhall.platform.Retention;
import dev.gridhall.platform.Secrets;
import dev.gridhall.platform.database.Insert;
import dev.gridhall.platform.database.Sql;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import java.io.ByteArrayOutputStream;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores the outcomes of requests for replay, by player and idempotency key. */
@Repository
class RetryRecords implements PersonalData.WithoutProgress {

    private static final String BY_KEY = " from stored_reply where player_id = ? and idempotency_key = ?";

    /**
     * A longer outcome, such as an uploaded puzzle, goes on in further rows. H2 keeps a row whole in its page and its
     * undo log, so deleting a few dozen long ones would write tens of megabytes while every player waits.
     */
    private static final int BYTES_PER_ROW = 8_192;

    /** Starts the keys of those further rows. No request's key can hold a control character. */
    private static final String CONTINUED = "\t";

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

    static List<Insert> insertsOf(RetryRecord record) {
        byte[] outcome = record.outcome();
        List<Insert> rows = new ArrayList<>();
        for (int from = 0; from < outcome.length; from += BYTES_PER_ROW) {
            byte[] part = Arrays.copyOfRange(outcome, from, Math.min(outcome.length, from + BYTES_PER_ROW));
            rows.add(insertOf(record, from == 0 ? record.key() : keyOfPart(record, from), part));
        }
        return rows;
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
        return found.map(this::withFurtherRows);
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
                        where player_id = ? and idempotency_key > ? and left(idempotency_key, 1) <> ?
                        order by player_id, idempotency_key limit ?""")
                .params(
                        playerId,
                        paging.after(cursor -> cursor.text(0), ""),
                        CONTINUED,
                        paging.fetchSize().max())
                .query((row, number) -> new UsedKey(row.getString(1), Sql.instant(row, "created_at")))
                .list();
        return Page.of(keys, paging, used -> Cursor.of(used.key()));
    }

    private RetryRecord withFurtherRows(RetryRecord first) {
        ByteArrayOutputStream outcome = new ByteArrayOutputStream();
        outcome.writeBytes(first.outcome());
        for (int from = BYTES_PER_ROW; outcome.size() == from; from += BYTES_PER_ROW) {
            jdbc.sql("select outcome" + BY_KEY)
                    .params(first.playerId(), keyOfPart(first, from))
                    .query((row, number) -> row.getBytes(1))
                    .optional()
                    .ifPresent(outcome::writeBytes);
        }
        return first.withOutcome(outcome.toByteArray());
    }

    /** The time sets these rows apart from any that an expired use of the same key has left. */
    private static String keyOfPart(RetryRecord record, int offset) {
        return CONTINUED + Secrets.sha256(record.key()) + " "
                + record.createdAt().toEpochMilli() + " " + offset;
    }

    private static Insert insertOf(RetryRecord record, String key, byte[] outcome) {
        return new Insert(
                "stored_reply",
                "player_id, idempotency_key, fingerprint, outcome_format, outcome, created_at",
                List.of(
                        record.playerId(),
                        key,
                        record.fingerprint(),
                        record.format().number(),
                        outcome,
                        Sql.timestamp(record.createdAt())));
    }

    private Instant expiry() {
        return clock.instant().minus(life);
    }

    private record UsedKey(String key, Instant createdAt) {}
}
