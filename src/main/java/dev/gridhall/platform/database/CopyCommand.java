package dev.gridhall.platform.database;

import dev.gridhall.platform.SetupException;
import dev.gridhall.platform.h2.EmbeddedFile;
import java.nio.file.Path;
import org.flywaydb.core.Flyway;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.aot.AotDetector;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.flyway.autoconfigure.FlywayAutoConfiguration;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.context.annotation.Import;
import org.springframework.core.SpringProperties;
import org.springframework.core.env.Environment;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * The {@code --gridhall.copy-from=<data folder>} command, which copies an H2 database into PostgreSQL. It loads the
 * server's settings but none of its features, which would write their first rows into the empty database.
 */
@ImportAutoConfiguration({DataSourceAutoConfiguration.class, FlywayAutoConfiguration.class})
@Import(PoolConfiguration.class)
public final class CopyCommand implements FlywayMigrationStrategy {

    static final String SOURCE = "gridhall.copy-from";

    private static final Logger log = LoggerFactory.getLogger(CopyCommand.class);

    private final EmbeddedFile file;

    CopyCommand(Environment environment) {
        file = new EmbeddedFile(Path.of(environment.getRequiredProperty(SOURCE)));
        if (!DatabaseDefaults.isPostgres(environment)) {
            throw new SetupException(
                    "There is no PostgreSQL database to copy into.", "Set DATABASE_URL or spring.datasource.url.");
        }
        if (!file.exists()) {
            throw new SetupException(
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
        // The beans that were prepared at build time are the whole server's, which this command must not start.
        SpringProperties.setFlag(AotDetector.AOT_ENABLED, false);
        new SpringApplicationBuilder(CopyCommand.class)
                .web(WebApplicationType.NONE)
                .run(args)
                .close();
    }

    @Override
    public void migrate(Flyway flyway) {
        try (SingleConnectionDataSource source = file.openReadOnly()) {
            long rows = new DatabaseCopy(source, flyway).run();
            log.info(
                    "PostgreSQL holds all {} rows, and each table was read back and compared. Keep {} as a backup,"
                            + " and start the server without {}.",
                    rows,
                    file.path(),
                    SOURCE);
        }
    }
}
