package dev.gridhall.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Copies a whole database, Flyway's history included, to a release's folder and back. No server may have it open. */
final class Snapshot {

    private static final String H2_FILE = "gridhall.mv.db";
    private static final String POSTGRES_FILE = "postgres.sql";

    /** Comments, psql's commands, and whatever would tie a dump to one schema or one version of PostgreSQL. */
    private static final Pattern NOT_PORTABLE = Pattern.compile("$|--|\\\\|SET |SELECT pg_catalog|CREATE SCHEMA ");

    private Snapshot() {}

    static void save(TestDatabase database, Release release) throws IOException, SQLException {
        if (TestDatabase.isPostgres()) {
            release.write(POSTGRES_FILE, dump(database).getBytes(UTF_8));
        } else {
            execute("jdbc:h2:file:" + database.folder().resolve("gridhall") + ";MODE=PostgreSQL", "shutdown compact");
            release.write(H2_FILE, Files.readAllBytes(database.folder().resolve(H2_FILE)));
        }
    }

    static TestDatabase restore(Release release) throws IOException, SQLException {
        TestDatabase database = new TestDatabase();
        if (TestDatabase.isPostgres()) {
            execute(database.url(), new String(release.read(POSTGRES_FILE), UTF_8));
        } else {
            restoreH2(release, database.folder());
        }
        return database;
    }

    static void restoreH2(Release release, Path folder) throws IOException {
        Files.write(Files.createDirectories(folder).resolve(H2_FILE), release.read(H2_FILE));
    }

    private static String dump(TestDatabase database) throws IOException {
        String address = System.getenv(TestDatabase.URL_VARIABLE).substring("jdbc:".length());
        Process pgDump = new ProcessBuilder(
                        "pg_dump", "--inserts", "--no-owner", "--no-acl", "--schema", database.schema(), address)
                .redirectErrorStream(true)
                .start();
        String sql = new String(pgDump.getInputStream().readAllBytes(), UTF_8);
        assertThat(pgDump.onExit().join().exitValue()).as(sql).isZero();
        return sql.replace(database.schema() + ".", "")
                .lines()
                .filter(line -> !NOT_PORTABLE.matcher(line).lookingAt())
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private static void execute(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
