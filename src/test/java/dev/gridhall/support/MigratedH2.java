package dev.gridhall.support;

import dev.gridhall.platform.h2.EmbeddedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.util.function.SingletonSupplier;

/** An empty H2 file that is migrated once for each JVM, as the migrations would be a fifth of every server's start. */
final class MigratedH2 {

    private static final Supplier<EmbeddedFile> TEMPLATE = SingletonSupplier.of(MigratedH2::migrate);

    private MigratedH2() {}

    /** A database that has a file already, or whose server has migrations of its own, is left for the server to migrate. */
    static TestDatabase copyInto(TestDatabase database, String... settings) {
        EmbeddedFile file = new EmbeddedFile(database.folder());
        if (TestDatabase.isPostgres()
                || file.exists()
                || Stream.of(settings).anyMatch(setting -> setting.startsWith("spring.flyway."))) {
            return database;
        }
        try {
            Files.createDirectories(file.folder());
            Files.copy(TEMPLATE.get().path(), file.path());
            return database;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static EmbeddedFile migrate() {
        EmbeddedFile file = new EmbeddedFile(new TestDatabase().folder());
        try (SingleConnectionDataSource h2 = new SingleConnectionDataSource(file.url(), true)) {
            Flyway.configure().dataSource(h2).load().migrate();
        }
        return file;
    }
}
