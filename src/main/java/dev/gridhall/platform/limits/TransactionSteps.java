package dev.gridhall.platform.limits;

import dev.gridhall.platform.database.DatabaseDefaults;
import dev.gridhall.platform.h2.EmbeddedDurability;
import dev.gridhall.platform.id.PlayerId;
import java.sql.ResultSet;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;
import org.springframework.util.StringUtils;

/**
 * Runs a long operation as a series of short transactions, because every other request waits while a transaction holds
 * H2's one connection.
 *
 * <p>The operation calls {@link #checkpoint} wherever it is safe to commit. A checkpoint commits only once the
 * transaction has used up its time slice or grown large, so a small operation is still a single transaction.
 */
@Component
public class TransactionSteps {

    private static final int ROWS_PER_STATEMENT = 50;

    private static final ThreadLocal<Run> CURRENT = new ThreadLocal<>();
    private final PlatformTransactionManager transactions;
    private final JdbcClient jdbc;
    private final EmbeddedDurability h2;
    private final long stepNanos;
    private final boolean postgres;

    TransactionSteps(
            PlatformTransactionManager transactions,
            JdbcClient jdbc,
            EmbeddedDurability h2,
            @Value("${gridhall.limits.step-time}") Duration stepTime,
            @Value("${spring.datasource.url}") String url) {
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.h2 = h2;
        this.stepNanos = stepTime.toNanos();
        this.postgres = url.startsWith(DatabaseDefaults.POSTGRES);
    }

    /** Runs an operation as a series of short transactions, with no locks to take again after each commit. */
    public void run(Runnable work) {
        run(() -> {}, () -> {}, work);
    }

    /**
     * Runs work that needs locks.
     *
     * @param first runs at the start of the first transaction, and is never split by a commit
     * @param again runs at the start of each later transaction, to retake the locks that the commit released
     */
    public void run(Runnable first, Runnable again, Runnable work) {
        Assert.state(
                !TransactionSynchronizationManager.isActualTransactionActive(),
                "Steps cannot commit inside another transaction");
        Run run = new Run(again);
        try {
            first.run();
            CURRENT.set(run);
            work.run();
            transactions.commit(run.transaction);
        } finally {
            CURRENT.remove();
            if (!run.transaction.isCompleted()) {
                transactions.rollback(run.transaction);
            }
        }
    }

    /**
     * Commits and begins a new transaction, if the current one has used up its time slice or grown large. Entities that
     * were loaded before the call must be loaded again. Outside {@link #run} it does nothing.
     */
    public void checkpoint() {
        Run run = CURRENT.get();
        if (run != null && (System.nanoTime() - run.beganAt >= stepNanos || h2.isTransactionLarge())) {
            transactions.commit(run.transaction);
            run.begin();
            run.again.run();
        }
    }

    /** Runs the action on each item, with a {@link #checkpoint}, which may commit, after each. */
    public <T> void forEach(Stream<T> items, Consumer<T> action) {
        items.forEach(item -> {
            action.accept(item);
            checkpoint();
        });
    }

    /** Runs the action on batches of items, with a {@link #checkpoint}, which may commit, after each batch. */
    public <T> void inBatches(List<T> items, Consumer<List<T>> action) {
        for (int from = 0; from < items.size(); from += ROWS_PER_STATEMENT) {
            action.accept(items.subList(from, Math.min(from + ROWS_PER_STATEMENT, items.size())));
            checkpoint();
        }
    }

    public void deleteRows(String table, String condition, Object... values) {
        repeat("delete from " + table, table, condition, Arrays.asList(values));
    }

    /** Changes a column from one player's id to another's, or to null, in batches. */
    public void reassignRows(String table, String column, PlayerId from, @Nullable PlayerId to) {
        repeat("update %s set %s = ?".formatted(table, column), table, column + " = ?", Arrays.asList(to, from));
    }

    private void repeat(String statement, String table, String condition, List<? extends @Nullable Object> values) {
        // PostgreSQL has no LIMIT on an update or a delete, so a subquery picks the rows by their ctid.
        String sql = postgres
                ? "%s where ctid = any(array(select ctid from %s where %s limit %d))"
                        .formatted(statement, table, condition, ROWS_PER_STATEMENT)
                : "%s where %s fetch first %d rows only".formatted(statement, condition, ROWS_PER_STATEMENT);
        // PostgreSQL skips a row that is updated meanwhile, so the loop ends only when a search finds no row.
        String search = "select 1 from %s where %s limit 1".formatted(table, condition);
        List<? extends @Nullable Object> searched =
                values.subList(StringUtils.countOccurrencesOf(statement, "?"), values.size());
        while (jdbc.sql(search).params(searched).query(ResultSet::next)) {
            jdbc.sql(sql).params(values).update();
            checkpoint();
        }
    }

    private final class Run {
        private final Runnable again;
        private TransactionStatus transaction;
        private long beganAt;

        Run(Runnable again) {
            this.again = again;
            begin();
        }

        private void begin() {
            transaction = transactions.getTransaction(TransactionDefinition.withDefaults());
            beganAt = System.nanoTime();
        }
    }
}
