package dev.gridhall.platform.database;

import java.nio.file.Files;
import java.nio.file.Path;

/** The one file in which H2 keeps a data folder's database. */
record EmbeddedFile(Path folder) {

    /** {@link EmbeddedDurability} explains the delay and the retention. Spring, not H2, closes the file at shutdown. */
    private static final String SERVING = ";WRITE_DELAY=0;RETENTION_TIME=0;DB_CLOSE_ON_EXIT=FALSE";

    /** Lazily, so that a table need not fit in memory. */
    private static final String READING = ";ACCESS_MODE_DATA=r;LAZY_QUERY_EXECUTION=TRUE";

    EmbeddedFile {
        folder = folder.toAbsolutePath().normalize();
    }

    Path path() {
        return folder.resolve("gridhall.mv.db");
    }

    boolean exists() {
        return Files.exists(path());
    }

    String url() {
        return urlWith(SERVING);
    }

    String readOnlyUrl() {
        return urlWith(READING);
    }

    private String urlWith(String settings) {
        return "jdbc:h2:file:" + folder.resolve("gridhall") + ";MODE=PostgreSQL;TRACE_LEVEL_FILE=0" + settings;
    }
}
