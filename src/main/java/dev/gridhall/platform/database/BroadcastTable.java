package dev.gridhall.platform.database;

import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Polls the table of {@link Broadcasts}, for use behind a transaction pooler, where LISTEN does not work.
 *
 * <p>Rows do not commit in the order of their ids, so the highest id seen is not a safe cursor. Each read keeps its
 * snapshot instead, and the next read takes the rows of the transactions that were not yet visible in it.
 */
public final class BroadcastTable {

    /** Inserts the array of messages given as its parameter. {@code %s} is a slot for extra {@code from} items. */
    public static final String INSERT = """
            insert into broadcast (transaction_id, sent_at, message)
            select txid_current(), clock_timestamp(), message from unnest(cast(? as text[])) message%s returning id""";

    private static final String READ = """
            select cast(txid_current_snapshot() as text) as snapshot, message
            from (select cast(cast(? as text) as txid_snapshot) as previous) reading
            left join broadcast on transaction_id >= txid_snapshot_xmin(previous)
                and not txid_visible_in_snapshot(transaction_id, previous)
                and txid_visible_in_snapshot(transaction_id, txid_current_snapshot())
            order by id""";

    private static final String PURGE = """
            delete from broadcast where id in (
                select id from broadcast where sent_at < now() - interval '30 seconds' for update skip locked)""";

    private final JdbcTemplate jdbc;
    private @Nullable String snapshot;

    public BroadcastTable(Connection connection) {
        this.jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
    }

    /** Returns the messages committed since the last call. The first call returns none. */
    public List<String> readNew() {
        List<String> messages = new ArrayList<>();
        jdbc.query(READ, statement -> statement.setString(1, snapshot), row -> {
            snapshot = row.getString("snapshot");
            String message = row.getString("message");
            if (message != null) {
                messages.add(message);
            }
        });
        return messages;
    }

    public void purge() {
        jdbc.update(PURGE);
    }
}
