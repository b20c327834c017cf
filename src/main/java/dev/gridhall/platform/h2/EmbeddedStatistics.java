package dev.gridhall.platform.h2;

import dev.gridhall.platform.Purge;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Refreshes the statistics by which H2 chooses between a table's indexes.
 *
 * <p>Left to itself, H2 samples every table inside some player's commit, and a thousand puzzle texts take long enough
 * to stall the rest. A table that has only its primary key, as those texts do, needs no statistics.
 */
@Component
class EmbeddedStatistics {

    private static final String TABLES_WITH_A_CHOICE = """
            select distinct table_name from information_schema.indexes
            where table_schema = current_schema and index_type_name <> 'PRIMARY KEY'""";

    private final JdbcTemplate jdbc;
    private final TransactionTemplate transaction;
    private final boolean embedded;

    EmbeddedStatistics(DataSource dataSource, TransactionTemplate transaction) {
        this.jdbc = new JdbcTemplate(dataSource);
        this.transaction = transaction;
        this.embedded = EmbeddedPool.isBehind(dataSource);
    }

    /** Each table has a transaction of its own, so that {@link EmbeddedDurability} syncs what the analysis writes. */
    @Purge
    void refresh() {
        if (embedded) {
            jdbc.queryForList(TABLES_WITH_A_CHOICE, String.class)
                    .forEach(table -> transaction.executeWithoutResult(
                            status -> jdbc.execute("analyze table \"" + table + "\" sample_size 1000")));
        }
    }
}
