package dev.gridhall.platform.database;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.util.DriverDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;
import org.springframework.util.ObjectUtils;

/** Receives {@link Broadcasts} from PostgreSQL, on a connection outside the pool, which it replaces when it breaks. */
@Component
@ConditionalOnExpression("'${spring.datasource.url}'.startsWith('" + DatabaseDefaults.POSTGRES + "')")
class BroadcastListener implements SmartLifecycle {
    /** How the connection shows in {@code pg_stat_activity}. */
    private static final String NAME = "gridhall-listener";

    private static final int QUIET_MILLIS = 5_000;
    private static final int PAUSE_MILLIS = 500;
    private static final Logger log = LoggerFactory.getLogger(BroadcastListener.class);

    private final HikariDataSource pool;
    private final String url;
    private final ApplicationEventPublisher events;
    private final Thread thread = new Thread(this::run, NAME);

    private volatile boolean running;
    private volatile @Nullable Connection current;

    BroadcastListener(
            DataSource dataSource,
            ApplicationEventPublisher events,
            @Value("${gridhall.events.listen-url}") String listenUrl)
            throws SQLException {
        this.pool = dataSource.unwrap(HikariDataSource.class);
        this.url = listenUrl.isBlank() ? pool.getJdbcUrl() : listenUrl;
        this.events = events;
    }

    @Override
    public void start() {
        running = true;
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void stop() {
        running = false;
        try {
            Connection connection = current;
            if (connection != null) {
                connection.abort(Runnable::run);
            }
        } catch (SQLException e) {
            log.debug("The listener's connection was closed already", e);
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    private void run() {
        for (boolean first = true; running; first = false) {
            try (Connection connection = connect()) {
                current = connection;
                listen(connection);
            } catch (SQLException | RuntimeException e) {
                if (running && (current != null || first)) {
                    log.warn("Live events are interrupted until the database answers again: {}", e.toString());
                }
                current = null;
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
            }
        }
    }

    private Connection connect() throws SQLException {
        Properties settings = new Properties();
        settings.putAll(pool.getDataSourceProperties());
        settings.put("ApplicationName", NAME);
        return new DriverDataSource(url, pool.getDriverClassName(), settings, pool.getUsername(), pool.getPassword())
                .getConnection();
    }

    private void listen(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("listen " + Broadcasts.CHANNEL);
            events.publishEvent(new Broadcasts.Resumed());
            StringBuilder message = new StringBuilder();
            while (running) {
                PGNotification[] arrived = connection.unwrap(PGConnection.class).getNotifications(QUIET_MILLIS);
                if (ObjectUtils.isEmpty(arrived)) {
                    // A connection that a firewall has dropped is silent too.
                    statement.execute("select 1");
                    continue;
                }
                for (PGNotification notification : arrived) {
                    String part = notification.getParameter();
                    message.append(part, part.indexOf(' ') + 1, part.length());
                    if (part.startsWith("0 ")) {
                        events.publishEvent(new Broadcasts.Received(message.toString()));
                        message.setLength(0);
                    }
                }
            }
        }
    }
}
