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
    private static final String DRIVER = "spring.datasource.hikari.data-source-properties.";

    /** {@link EmbeddedDurability} explains the retention time. Spring, not H2, closes the file at shutdown. */
    private static final String H2_SETTINGS =
            ";MODE=PostgreSQL;LOCK_TIMEOUT=10000;RETENTION_TIME=0;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0";

    private static final Map<String, Object> POSTGRES_SETTINGS = Map.of(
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
            Map<String, Object> embedded =
                    Map.of(URL, "jdbc:h2:file:" + file.toAbsolutePath().normalize() + H2_SETTINGS);
            environment.getPropertySources().addFirst(new MapPropertySource("embeddedDatabase", embedded));
        } else if (url.startsWith("jdbc:postgresql:")) {
            environment.getPropertySources().addLast(new MapPropertySource("postgresDefaults", POSTGRES_SETTINGS));
        }
    }
}
