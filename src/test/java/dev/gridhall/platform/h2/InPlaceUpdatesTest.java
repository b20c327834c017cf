package dev.gridhall.platform.h2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class InPlaceUpdatesTest {
    private static final int ROWS = 12;

    private EmbeddedFile file;
    private Connection connection;
    private JdbcTemplate jdbc;

    @BeforeEach
    void open(@TempDir Path folder) throws SQLException {
        file = new EmbeddedFile(folder);
        connection = DriverManager.getConnection(file.url());
        jdbc = filled(connection);
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @Test
    void anUpdateWritesOnlyTheIndexesWhoseColumnsChange() throws SQLException {
        MVStore store = EmbeddedPool.storeOf(connection);
        Supplier<List<Object>> indexRoots = () -> store.getMapNames().stream()
                .filter(name -> name.startsWith("index."))
                .sorted()
                .<Object>map(name -> store.openMap(name).getRootPage().getPos())
                .toList();
        List<Object> before = indexRoots.get();

        jdbc.update("update game set state = 99 where id = '3'");
        assertThat(indexRoots.get()).isNotEmpty().isEqualTo(before);

        jdbc.update("update game set owner = 99 where id = '3'");
        assertThat(indexRoots.get()).filteredOn(root -> !before.contains(root)).hasSize(1);
    }

    @Test
    void anUpdateThatBreaksAUniqueKeyChangesNothing() {
        assertThatThrownBy(() -> jdbc.update("update game set state = 99, seat = 4 where id = '3'"))
                .isInstanceOf(DataIntegrityViolationException.class);

        assertThat(jdbc.queryForList("select state from game where seat = 3", Integer.class))
                .containsExactly(3);
    }

    @Test
    void randomUpdatesAndRollbacksLeaveAFileThatStockH2ReadsAsItsOwn() throws SQLException {
        try (Connection stockConnection = DriverManager.getConnection("jdbc:h2:mem:;MODE=PostgreSQL")) {
            JdbcTemplate stock = filled(stockConnection);
            connection.setAutoCommit(false);
            stockConnection.setAutoCommit(false);
            Random random = new Random(1);
            for (int step = 0; step < 1_000; step++) {
                String sql = randomStatement(random);
                assertThat(outcome(jdbc, sql)).as(sql).isEqualTo(outcome(stock, sql));
            }
            connection.commit();
            connection.close();

            try (SingleConnectionDataSource reopened = file.openReadOnly()) {
                for (String table : List.of("game", "numbered")) {
                    for (String index : List.of("id", "seat, id", "owner, id")) {
                        String query = "select * from %s order by %s".formatted(table, index);
                        assertThat(new JdbcTemplate(reopened).queryForList(query))
                                .hasSize(ROWS)
                                .isEqualTo(stock.queryForList(query));
                    }
                }
                assertThat(new JdbcTemplate(reopened).queryForList("script nodata", String.class))
                        .noneMatch(statement -> statement.contains("ENGINE"));
            }
        }
    }

    private static String randomStatement(Random random) {
        List<String> columns = List.of("id", "seat", "owner", "state");
        String table = random.nextBoolean() ? "game" : "numbered";
        return switch (random.nextInt(12)) {
            case 0 -> "commit";
            case 1 -> "rollback";
            case 2 -> "update %s set seat = %d - seat".formatted(table, 2 * ROWS);
            default ->
                "update %s set %s = %s where %s = '%d'"
                        .formatted(
                                table,
                                columns.get(random.nextInt(columns.size())),
                                random.nextInt(8) == 0 ? "null" : random.nextInt(2 * ROWS),
                                columns.get(random.nextInt(columns.size())),
                                random.nextInt(2 * ROWS));
        };
    }

    private static Object outcome(JdbcTemplate database, String sql) {
        try {
            return database.update(sql);
        } catch (DataIntegrityViolationException refused) {
            return refused.getClass();
        }
    }

    private static JdbcTemplate filled(Connection connection) {
        JdbcTemplate database = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
        for (String table : List.of("game", "numbered")) {
            database.execute("""
                    create table %1$s (id %2$s primary key, seat integer unique, owner integer, state integer);
                    create index on %1$s (owner, id);
                    insert into %1$s select x, x, x, x from system_range(1, %3$d)""".formatted(table, table.equals("game") ? "varchar" : "bigint", ROWS));
        }
        return database;
    }
}
