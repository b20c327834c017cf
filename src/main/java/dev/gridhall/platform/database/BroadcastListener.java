package dev.gridhall.platform.database;

import dev.gridhall.platform.postgres.PostgresPool;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;
import org.springframework.util.ObjectUtils;

/** Receives {@link Broadcasts} from PostgreSQL, on a connection outside the pool, which it replaces when it breaks. */
@Component
class BroadcastListener implements SmartLifecycle {
    /** The application name under which the listener's connection appears in {@code pg_stat_activity}. */
    private static final String NAME = "gridhall-listener";

    private static final int QUIET_MILLIS = 5_000;
    private static final int PAUSE_MILLIS = 500;
    private static final int POLL_MILLIS = 100;
    private static final int POLLS_BETWEEN_PURGES = 100;
    private static final Logger log = LoggerFactory.getLogger(BroadcastListener.class);

    private final Optional<PostgresPool> postgres;
    private final ApplicationEventPublisher events;

    private volatile boolean running;
    private volatile @Nullable Connection current;

    BroadcastListener(DataSource dataSource, ApplicationEventPublisher events) {
        this.postgres = PostgresPool.behind(dataSource);
        this.events = events;
    }

    @Override
    public void start() {
        running = true;
        postgres.ifPresent(pool -> {
            Thread thread = new Thread(() -> run(pool), NAME);
            thread.setDaemon(true);
            thread.start();
        });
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

    private void run(PostgresPool pool) {
        for (boolean first = true; running; first = false) {
            try (Connection connection = pool.connectOutsidePool(NAME)) {
                BroadcastTable table = new BroadcastTable(connection);
                // The table may hold old rows from a time when the server connected through a transaction pooler.
                table.purge();
                current = connection;
                if (pool.route().keepsSessions()) {
                    listen(connection);
                } else {
                    poll(table);
                }
            } catch (SQLException | RuntimeException e) {
                if (running && (current != null || first)) {
                    log.warn("Live events are interrupted until the database answers again: {}", e.toString());
                }
                current = null;
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
            }
        }
    }

    private void poll(BroadcastTable table) {
        table.readNew();
        events.publishEvent(new Broadcasts.Resumed());
        for (long polls = 1; running; polls++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
            table.readNew().forEach(message -> events.publishEvent(new Broadcasts.Received(message)));
            if (polls % POLLS_BETWEEN_PURGES == 0) {
                table.purge();
            }
        }
    }

    private void listen(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("listen " + Broadcasts.CHANNEL);
            events.publishEvent(new Broadcasts.Resumed());
            StringBuilder message = new StringBuilder();
            while (running) {
                PGNotification[] arrived = connection.unwrap(PGConnection.class).getNotifications(QUIET_MILLIS);
                if (ObjectUtils.isEmpty(arrived)) {
                    // A dropped connection is as silent as an idle one, so it is tested with a query.
                    statement.execute("select 1");
                    continue;
                }
                for (PGNotification notification : arrived) {
                    String part = notification.getParameter();
                    message.append(part, part.indexOf(' ') + 1, part.length());
                    if (part.startsWith("0/")) {
                        events.publishEvent(new Broadcasts.Received(message.toString()));
                        message.setLength(0);
                    }
                }
            }
        }
    }
}
