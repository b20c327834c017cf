package dev.gridhall.platform.h2;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class EmbeddedStatisticsTest {

    @Test
    void noCommitSamplesATableAndARefreshSamplesOnlyThoseWithAChoiceOfIndex(@TempDir Path folder) {
        try (EmbeddedPool pool = new EmbeddedPool()) {
            pool.setJdbcUrl(new EmbeddedFile(folder).url());
            pool.setMaximumPoolSize(1);
            JdbcTemplate jdbc = new JdbcTemplate(pool);
            jdbc.execute("""
                    create table game (id uuid primary key, kind integer);
                    create index on game (kind);
                    create table note (id uuid primary key, kind integer);
                    insert into game select random_uuid(), 1 from system_range(1, 3000);
                    insert into note select * from game""");
            assertThat(sampledTables(jdbc)).isEmpty();

            new EmbeddedStatistics(pool, new TransactionTemplate(new JdbcTransactionManager(pool))).refresh();

            assertThat(sampledTables(jdbc)).containsExactly("GAME");
        }
    }

    /** H2 assumes a selectivity of 50 until it has sampled a column. */
    private static List<String> sampledTables(JdbcTemplate jdbc) {
        return jdbc.queryForList(
                "select table_name from information_schema.columns where column_name = 'KIND' and selectivity <> 50",
                String.class);
    }
}
