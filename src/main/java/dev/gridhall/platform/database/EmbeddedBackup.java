package dev.gridhall.platform.database;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.zip.Deflater;
import java.util.zip.ZipOutputStream;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.util.StreamUtils;

/** Zips H2's file while the server runs. There is no such bean on PostgreSQL. */
public class EmbeddedBackup {

    private final DataSource pool;

    EmbeddedBackup(DataSource pool) {
        this.pool = pool;
    }

    /**
     * Holding the one connection keeps the file still, and everyone else waiting. So the zip is made uncompressed, in a
     * temporary file that goes once it has been read, and a slow download holds nobody up.
     */
    public InputStream zip() throws IOException {
        FileChannel file = FileChannel.open(
                Files.createTempFile("gridhall-backup", ".zip"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        OutputStream out = new BufferedOutputStream(StreamUtils.nonClosing(Channels.newOutputStream(file)));
        try (ZipOutputStream zip = new ZipOutputStream(out);
                Connection connection = pool.getConnection()) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            EmbeddedPool.storeOf(connection).getFileStore().backup(zip);
        } catch (IOException | SQLException e) {
            file.close();
            throw new DataAccessResourceFailureException("The backup could not be made", e);
        }
        return Channels.newInputStream(file.position(0));
    }
}
