package dev.gridhall.platform.database;

import java.nio.file.Path;
import java.util.Map;
import org.springframework.boot.EnvironmentPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;

/** Falls back to H2 files when no database is configured, and gives either database its connection settings. */
public class DatabaseDefaults implements EnvironmentPostProcessor {

    private static final String URL = "spring.datasource.url";
    private static final String POOL = "spring.datasource.hikari.";
    private static final String DRIVER = POOL + "data-source-properties.";

    /** {@link EmbeddedDurability} explains the delay and the retention. Spring, not H2, closes the file at shutdown. */
    private static final String H2_SETTINGS =
            ";MODE=PostgreSQL;WRITE_DELAY=0;RETENTION_TIME=0;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0";

    private static final Map<String, Object> POSTGRES_SETTINGS = Map.of(
            POOL + "maximum-pool-size", "16",
            // Callers get a 503 after this long, rather than queueing behind a database that is away.
            POOL + "connection-timeout", "2500",
            POOL + "validation-timeout", "1000",
            DRIVER + "connectTimeout", "2",
            // A server that stops answering must not hold a request for ever.
            DRIVER + "socketTimeout", "15",
            // The detail of an error can quote a row, answers included.
            DRIVER + "logServerErrorDetail", "false");

    @Override
    public void postProcessEnvironment(ConfigurableEnvironment environment, SpringApplication application) {
        String url = environment.getProperty(URL, "");
        if (url.isBlank()) {
            Path file = Path.of(environment.getRequiredProperty("gridhall.data-dir"), "gridhall");
            environment.getPropertySources().addFirst(new MapPropertySource("embeddedDatabase", embedded(file)));
        } else if (url.startsWith("jdbc:postgresql:")) {
            environment.getPropertySources().addLast(new MapPropertySource("postgresDefaults", POSTGRES_SETTINGS));
        }
    }

    /** These override the operator's, as durability rests on them. The one connection is kept, which keeps the file open. */
    private static Map<String, Object> embedded(Path file) {
        String url = "jdbc:h2:file:" + file.toAbsolutePath().normalize() + H2_SETTINGS;
        return Map.ofEntries(
                Map.entry(URL, url),
                Map.entry(POOL + "maximum-pool-size", "1"),
                Map.entry(POOL + "max-lifetime", "0"),
                // Flyway needs two connections at once, so it opens its own.
                Map.entry("spring.flyway.url", url));
    }
}
