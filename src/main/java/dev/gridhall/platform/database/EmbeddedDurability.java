package dev.gridhall.platform.database;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;

/**
 * Makes an H2 commit reach the disk before the caller hears of it.
 *
 * <p>H2 normally writes commits up to half a second late. {@code WRITE_DELAY=0} cures that, but also stops the
 * background thread that compacts the file. So the thread stays, and each writing transaction is followed by a
 * checkpoint. As every write is synced, H2 need not keep old pages for safety, and can reuse their space at once.
 */
@Component
@ConditionalOnExpression("environment['spring.datasource.url'].startsWith('jdbc:h2:file:')")
class EmbeddedDurability implements TransactionExecutionListener {

    private final JdbcClient jdbc;

    EmbeddedDurability(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void afterCommit(TransactionExecution transaction, @Nullable Throwable failure) {
        if (failure == null && !transaction.isReadOnly()) {
            jdbc.sql("checkpoint sync").update();
        }
    }
}
