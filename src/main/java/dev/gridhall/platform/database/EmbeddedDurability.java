package dev.gridhall.platform.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;

/**
 * Makes an H2 commit survive a crash, without the file growing out of hand.
 *
 * <p>H2 normally writes up to half a second late, from a background thread. {@link DatabaseDefaults} makes it write at
 * each commit instead, reuse space at once, and serve one connection, so that the file never holds half of another
 * transaction. That background thread also did the compacting, so this class does it, a little at a time, and syncs
 * each write.
 */
@Component
@ConditionalOnExpression("environment['spring.datasource.url'].startsWith('jdbc:h2:file:')")
class EmbeddedDurability implements TransactionExecutionListener {

    /** Recovery walks from the file's header, which may be 20 commits old, so those must not be overwritten yet. */
    private static final int COMMITS_KEPT = 32;

    private static final int COMMITS_BETWEEN_COMPACTIONS = 50;
    private static final int TARGET_FILL_PERCENT = 75;
    private static final int BYTES_PER_COMPACTION = 1 << 20;

    private final JdbcTemplate jdbc;
    private final AtomicLong commits = new AtomicLong();

    EmbeddedDurability(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** The transaction still holds the connection here, so nobody can read what is not yet safe. */
    @Override
    public void afterCommit(TransactionExecution transaction, @Nullable Throwable failure) {
        if (failure != null || transaction.isReadOnly()) {
            return;
        }
        MVStore store = Objects.requireNonNull(jdbc.execute(EmbeddedDurability::storeOf));
        store.setVersionsToKeep(COMMITS_KEPT);
        if (commits.incrementAndGet() % COMMITS_BETWEEN_COMPACTIONS == 0) {
            store.compact(TARGET_FILL_PERCENT, BYTES_PER_COMPACTION);
        }
        store.sync();
    }

    private static MVStore storeOf(Connection connection) throws SQLException {
        SessionLocal session =
                (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
        return session.getDatabase().getStore().getMvStore();
    }
}
