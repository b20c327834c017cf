package dev.gridhall.platform.h2;

import dev.gridhall.platform.SetupException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.h2.api.ErrorCode;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** The one file in which H2 keeps a data folder's database. */
public record EmbeddedFile(Path folder) {

    /**
     * H2's URL options for a running server; {@link EmbeddedDurability} explains the first two. Spring, not H2, closes
     * the file at shutdown, and H2 gets no time to compact it then, because that compaction can lose committed rows.
     * Pages are not compressed: compaction is bounded by bytes on disk, so one step over repetitive text would unpack
     * tens of megabytes while every player waits. The page cache is small, so that the pages which moves replace
     * die young; the system caches the file. {@link EmbeddedStatistics} takes the place of H2's own analysis.
     */
    private static final String SERVING = ";WRITE_DELAY=0;RETENTION_TIME=0;DB_CLOSE_ON_EXIT=FALSE;MAX_COMPACT_TIME=0"
            + ";CACHE_SIZE=4096;ANALYZE_AUTO=0;DEFAULT_TABLE_ENGINE=" + InPlaceUpdates.class.getName();

    /** H2's URL options for read-only access. Queries are lazy, so that a table need not fit in memory. */
    private static final String READING = ";ACCESS_MODE_DATA=r;LAZY_QUERY_EXECUTION=TRUE";

    public EmbeddedFile {
        folder = folder.toAbsolutePath().normalize();
    }

    public Path path() {
        return folder.resolve("gridhall.mv.db");
    }

    public boolean exists() {
        return Files.exists(path());
    }

    public String url() {
        return urlWith(SERVING);
    }

    /** Opens the database read-only. Until it is closed, H2's file lock keeps a server from starting on it. */
    public SingleConnectionDataSource openReadOnly() {
        try {
            return new SingleConnectionDataSource(DriverManager.getConnection(urlWith(READING)), true);
        } catch (SQLException e) {
            throw e.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1
                    ? new SetupException(path() + " is in use.", "Stop the server that uses it first.")
                    : new SetupException(
                            path() + " cannot be read: " + e.getMessage(),
                            "Check its permissions, restore it from a backup, or move it away if it is not needed.");
        }
    }

    private String urlWith(String settings) {
        return "jdbc:h2:file:" + folder.resolve("gridhall") + ";MODE=PostgreSQL;TRACE_LEVEL_FILE=0" + settings;
    }
}
