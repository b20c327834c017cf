package dev.gridhall.platform.idempotency;

import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.Purge;
import dev.gridhall.platform.Retention;
import dev.gridhall.platform.database.Sql;
import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Page;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Replies by player and key. A day of them is kept, so they are stored deflated. */
@Repository
class StoredReplies implements PersonalData {

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Duration life;

    StoredReplies(JdbcClient jdbc, Clock clock, Retention retention) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.life = retention.idempotencyKeys();
    }

    /** Waits for any transaction that is adding the same key, and then throws {@link DuplicateKeyException}. */
    void add(UUID playerId, String key, StoredReply reply) {
        jdbc.sql("""
                        insert into stored_reply
                            (player_id, idempotency_key, fingerprint, status, location, etag, deflated_body, created_at)
                        values (?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(playerId, key, reply.fingerprint(), reply.status())
                .param(reply.location())
                .param(reply.etag())
                .params(deflate(reply.body()), Sql.timestamp(clock.instant()))
                .update();
    }

    /** The reply for a key that is still alive. An expired one is dropped, which frees the key. */
    Optional<StoredReply> find(UUID playerId, String key) {
        Optional<Dated> found = jdbc.sql("select * from stored_reply where player_id = ? and idempotency_key = ?")
                .params(playerId, key)
                .query((row, number) -> new Dated(read(row), Sql.instant(row, "created_at")))
                .optional();
        if (found.isPresent() && found.get().createdAt().isBefore(expiry())) {
            jdbc.sql("delete from stored_reply where player_id = ? and idempotency_key = ? and created_at < ?")
                    .params(playerId, key, Sql.timestamp(expiry()))
                    .update();
            return Optional.empty();
        }
        return found.map(Dated::reply);
    }

    @Purge
    void purge() {
        // In batches, so that no one statement outlasts the driver's time-out.
        int deleted;
        do {
            deleted = jdbc.sql("""
                            delete from stored_reply where (player_id, idempotency_key) in
                                (select player_id, idempotency_key from stored_reply where created_at < ? limit 1000)""").param(Sql.timestamp(expiry())).update();
        } while (deleted > 0);
    }

    /** The replies themselves are left out: they are only older views of the games in the same export. */
    @Override
    public Map<String, Object> export(UUID playerId) {
        return Map.of(
                "idempotencyKeys",
                Page.all(paging -> Page.of(
                        jdbc.sql("""
                                select idempotency_key, created_at from stored_reply
                                where player_id = ? and idempotency_key > ? order by idempotency_key limit ?""")
                                .params(
                                        playerId,
                                        paging.after(cursor -> cursor.text(0), ""),
                                        paging.fetchSize().max())
                                .query((row, number) -> new UsedKey(row.getString(1), Sql.instant(row, "created_at")))
                                .list(),
                        paging,
                        used -> Cursor.of(used.key()))));
    }

    private Instant expiry() {
        return clock.instant().minus(life);
    }

    private static StoredReply read(ResultSet row) throws SQLException {
        try (InputStream body = new InflaterInputStream(new ByteArrayInputStream(row.getBytes("deflated_body")))) {
            return new StoredReply(
                    row.getBytes("fingerprint"),
                    row.getInt("status"),
                    row.getString("location"),
                    row.getString("etag"),
                    body.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] deflate(byte[] body) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return deflated.toByteArray();
    }

    private record Dated(StoredReply reply, Instant createdAt) {}

    private record UsedKey(String key, Instant createdAt) {}
}
