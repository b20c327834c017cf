package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Relay;
import dev.gridhall.support.Reply;
import dev.gridhall.support.ServerProcess;
import dev.gridhall.support.TestDatabase;
import dev.gridhall.support.TestServer;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

@EnabledIf(
        value = "dev.gridhall.support.TestDatabase#isPostgres",
        disabledReason = "H2 files serve one instance, in its own process")
class PostgresApiTest extends ApiTest {

    private final TestDatabase database = new TestDatabase();

    @Test
    void twoInstancesStartedTogetherOnAnEmptyDatabaseActAsOne() throws IOException {
        try (ServerProcess one = new ServerProcess(database);
                ServerProcess two = new ServerProcess(database)) {
            Client atOne = one.awaitReady().stranger().asNewGuest();
            List<Client> at = List.of(atOne, atOne.at(two.awaitReady().address()));

            String run = atOne.start("/runs", null);
            IntStream.range(0, 9)
                    .forEach(col -> Oracle.move(at.get(col % 2), run, "flag", new Tile(0, col))
                            .expect(200));
            List<JsonNode> copies = together(
                    10,
                    index -> Oracle.move(at.get(index % 2).withKey("k"), run, "flag", new Tile(1, 0))
                            .expect(200));
            assertThat(copies).containsOnly(copies.get(0));
            assertThat(each(at.get(1).read(run).path("board"), "")).startsWith("FFFFFFFFF", "F########");
            assertHas(at.get(1).read(run), "{'version': 11}");

            List<String> dailies = together(2, index -> {
                Client player = at.get(index).asNewGuest();
                return player.post("/crossword-games", "{'daily': '2026-01-01'}")
                                .expect(201)
                                .path("crossword")
                                .toString()
                        + player.post("/runs", "{'daily': '2026-01-01'}")
                                .expect(201)
                                .path("board");
            });
            assertThat(dailies.get(0)).isEqualTo(dailies.get(1));

            atOne.post("/auth/logout", Map.of("refreshToken", atOne.refreshToken()))
                    .expect(204);
            await().until(() -> at.get(1).get(run).status() == 401);
        }
    }

    @Test
    void whileTheDatabaseIsAwayCallersGet503AndThenServiceResumes() throws IOException {
        try (Relay relay = new Relay(database.url());
                TestServer behindRelay =
                        new TestServer(database, "spring.datasource.url=" + relay.url(), "logging.level.root=error")) {
            Client player = behindRelay.guest();
            String run = player.start("/runs", null);
            List<Supplier<Reply>> calls = List.of(
                    () -> Oracle.move(player, run, "flag", new Tile(0, 0)),
                    () -> Oracle.move(player.withKey("k"), run, "flag", new Tile(0, 1)),
                    () -> player.get("/me"),
                    () -> player.get("/me/export"),
                    () -> player.post("/auth/guest"));

            relay.cut();
            // The first round meets connections that have just broken, the second an empty pool.
            for (int round = 0; round < 2; round++) {
                for (Reply reply :
                        together(calls.size(), index -> calls.get(index).get())) {
                    reply.expectProblem(503, "database-unavailable");
                    assertThat(reply.header("Retry-After")).isNotNull();
                }
            }
            assertThat(List.of(probe(player, "readiness"), probe(player, "liveness")))
                    .containsExactly(503, 200);

            relay.mend();
            await().atMost(Duration.ofSeconds(60)).until(() -> probe(player, "readiness") == 200);
            assertHas(calls.get(1).get().game(), "{'version': 2}");
        }
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aDatabaseThatCannotBeOpenedIsNamedWithoutAStackTrace(CapturedOutput log) {
        String missing = database.url().replaceFirst("/test_\\w+", "/no_such_database");

        assertThatThrownBy(() -> new TestServer(database, "spring.datasource.url=" + missing))
                .hasRootCauseInstanceOf(SQLException.class);

        assertThat(log.getAll())
                .contains("The server cannot connect to PostgreSQL", "no_such_database", "DATABASE_URL")
                .doesNotContain("\tat ");
    }

    /** The zone is one of Java's names for India's that no PostgreSQL has, as some lack Asia/Calcutta. */
    @Test
    void startsOnAHostInAnyZoneAndGivesAMigrationLongerThanARequest() throws IOException {
        try (ServerProcess process = new ServerProcess(
                ServerProcess.fromClasses("-Duser.timezone=IST"),
                database,
                "spring.datasource.hikari.data-source-properties.socketTimeout=2",
                "spring.flyway.locations=classpath:db/migration,classpath:slow-migration")) {
            process.awaitReady().stranger().post("/auth/guest").expect(201);
        }
    }

    @Test
    void requestsKeepTheTimeoutThatMigrationsAreSpared() throws SQLException {
        DataSource pool = server.bean(DataSource.class);
        server.bean(Flyway.class).info();

        try (Connection one = pool.getConnection();
                Connection two = pool.getConnection()) {
            assertThat(List.of(one.getNetworkTimeout(), two.getNetworkTimeout()))
                    .containsOnly(15_000);
        }
    }

    @Test
    void theRoleOfAHostsPublicApiLosesGridhallsTablesAndKeepsOthers() {
        JdbcTemplate jdbc = server.bean(JdbcTemplate.class);
        jdbc.execute("do 'begin create role anon; exception when duplicate_object then null; end'");
        jdbc.execute("create table invoice (id int); grant all on invoice, server_secret, player to anon");
        try {
            server.bean(FlywayMigrationStrategy.class).migrate(server.bean(Flyway.class));

            assertThat(jdbc.queryForList("""
                            select distinct table_name from information_schema.role_table_grants
                            where table_schema = current_schema and grantee = 'anon'""", String.class)).containsExactly("invoice");
        } finally {
            jdbc.execute("drop table invoice");
        }
    }

    private static int probe(Client client, String name) {
        return client.exchange("GET", "/actuator/health/" + name, null).status();
    }
}
