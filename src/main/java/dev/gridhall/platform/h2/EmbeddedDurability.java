package dev.gridhall.platform.h2;

import java.lang.reflect.Method;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import javax.sql.DataSource;
import org.h2.mvstore.FileStore;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;
import org.springframework.util.ReflectionUtils;

/**
 * Makes an H2 commit survive a crash, without the file growing out of hand.
 *
 * <p>H2 normally writes up to half a second late, from a background thread. {@link DatabaseDefaults} makes it write at
 * each commit instead, reuse space at once, and serve one connection, so that the file never holds half of another
 * transaction. That background thread also did the compacting, so this class does it, a little at a time, and syncs
 * each write.
 */
@Component
public class EmbeddedDurability implements TransactionExecutionListener {

    /** H2's crash recovery starts from the file's header, which may be 20 commits old, so recent commits are kept. */
    private static final int COMMITS_KEPT = 32;

    private static final int COMMITS_BETWEEN_COMPACTIONS = 8;
    private static final int TARGET_FILL_PERCENT = 60;
    private static final int SPARSE_PERCENT = 45;
    private static final int BYTES_PER_COMPACTION = 1 << 20;
    private static final int LARGE_TRANSACTION_BYTES = 2 << 20;

    /**
     * Moves the live pages out of the file's sparse chunks, as H2's background thread would. The public {@code compact}
     * spends its allowance on old chunks that are nearly full, and leaves the file at twice the size.
     */
    private static final Method REWRITE_CHUNKS =
            Objects.requireNonNull(ReflectionUtils.findMethod(FileStore.class, "rewriteChunks", int.class, int.class));

    private final JdbcTemplate jdbc;
    private final boolean embedded;
    private final AtomicLong commits = new AtomicLong();

    EmbeddedDurability(DataSource dataSource) {
        this.jdbc = new JdbcTemplate(dataSource);
        this.embedded = EmbeddedPool.isBehind(dataSource);
        ReflectionUtils.makeAccessible(REWRITE_CHUNKS);
    }

    /**
     * Whether the current transaction has changed so much that it should commit. One that grew several times larger would
     * make H2 write it out unfinished, with two copies of every deleted row, while every player waits.
     */
    public boolean isTransactionLarge() {
        return embedded && store().getUnsavedMemory() > LARGE_TRANSACTION_BYTES;
    }

    /** Syncs the file while the transaction still holds the only connection, so nobody reads data that is not on disk. */
    @Override
    public void afterCommit(TransactionExecution transaction, @Nullable Throwable failure) {
        if (!embedded || failure != null || transaction.isReadOnly()) {
            return;
        }
        MVStore store = store();
        try {
            store.setVersionsToKeep(COMMITS_KEPT);
            if (commits.incrementAndGet() % COMMITS_BETWEEN_COMPACTIONS == 0
                    && store.getFileStore().getChunksFillRate() < TARGET_FILL_PERCENT) {
                store.executeFilestoreOperation(() -> ReflectionUtils.invokeMethod(
                        REWRITE_CHUNKS, store.getFileStore(), BYTES_PER_COMPACTION, SPARSE_PERCENT));
            }
            store.sync();
        } catch (MVStoreException notSaved) {
            // Memory may now be ahead of the disk, so the store is closed, and EmbeddedPool then reopens the file.
            store.closeImmediately();
            throw new DataAccessResourceFailureException("The commit may not have reached the disk", notSaved);
        }
    }

    private MVStore store() {
        return Objects.requireNonNull(jdbc.execute(EmbeddedPool::storeOf));
    }
}
