package dev.gridhall.platform.database;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.flywaydb.core.Flyway;
import org.h2.api.ErrorCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.flyway.autoconfigure.FlywayAutoConfiguration;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.Environment;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * {@code --gridhall.copy-from=<data folder>}: a program with the server's settings and none of its features, which
 * would write their first rows into the empty database.
 */
@ImportAutoConfiguration({DataSourceAutoConfiguration.class, FlywayAutoConfiguration.class})
@Import(PatientMigrations.class)
public final class CopyCommand implements FlywayMigrationStrategy {

    static final String SOURCE = "gridhall.copy-from";

    private static final Logger log = LoggerFactory.getLogger(CopyCommand.class);

    private final EmbeddedFile file;

    CopyCommand(Environment environment) {
        file = new EmbeddedFile(Path.of(environment.getRequiredProperty(SOURCE)));
        if (!environment.getRequiredProperty(DatabaseDefaults.URL).startsWith(DatabaseDefaults.POSTGRES)) {
            throw new DatabaseSetupException(
                    "There is no PostgreSQL database to copy into.", "Set DATABASE_URL or spring.datasource.url.");
        }
        if (!file.exists()) {
            throw new DatabaseSetupException(
                    file.path() + " does not exist.", "Set " + SOURCE + " to the folder that holds that file.");
        }
    }

    public static boolean isAskedFor(String... args) {
        StandardEnvironment environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new SimpleCommandLinePropertySource(args));
        ConfigurationPropertySources.attach(environment);
        return environment.containsProperty(SOURCE);
    }

    public static void run(String... args) {
        new SpringApplicationBuilder(CopyCommand.class)
                .web(WebApplicationType.NONE)
                .run(args)
                .close();
    }

    @Override
    public void migrate(Flyway flyway) {
        try (SingleConnectionDataSource source = new SingleConnectionDataSource(openSource(), true)) {
            long rows = new DatabaseCopy(source, flyway.getConfiguration()).run();
            log.info(
                    "PostgreSQL holds all {} rows, and each table was read back and compared. Move {} away, keep it as"
                            + " a backup, and start the server without {}.",
                    rows,
                    file.path(),
                    SOURCE);
        }
    }

    /** While it is open, H2's lock on the file also keeps a server from starting on it. */
    private Connection openSource() {
        try {
            return DriverManager.getConnection(file.readOnlyUrl());
        } catch (SQLException e) {
            throw e.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1
                    ? new DatabaseSetupException(file.path() + " is in use.", "Stop the server first.")
                    : new DatabaseSetupException(
                            file.path() + " cannot be read: " + e.getMessage(),
                            "Check its permissions, or restore it from a backup.");
        }
    }
}
