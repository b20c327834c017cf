package dev.gridhall.platform.postgres;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLException;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.core.NestedExceptionUtils;

/** Prints the reason, in place of a stack trace, when the server cannot connect to PostgreSQL at start-up. */
class ConnectionFailureAnalyzer extends AbstractFailureAnalyzer<PSQLException> {

    @Override
    protected @Nullable FailureAnalysis analyze(Throwable failure, PSQLException cause) {
        // These SQL states stand for a failed connection, a refused user, an unknown database and too many connections.
        if (Stream.of("08", "28", "3D", "53300").noneMatch(String.valueOf(cause.getSQLState())::startsWith)) {
            return null;
        }
        Throwable root = NestedExceptionUtils.getRootCause(cause);
        return new FailureAnalysis(
                "The server cannot connect to PostgreSQL. " + cause.getMessage() + (root == null ? "" : "\n" + root),
                "Check that the database is up, and check the host, database, user, password and TLS parameters in its"
                        + " address (DATABASE_URL or spring.datasource.url).",
                cause);
    }
}
