package dev.gridhall.crossword;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Reads uploads two at a time: a megabyte of hostile JSON can take thirty while it is parsed. */
@Component
class Uploads {

    private final Semaphore parsers = new Semaphore(2, true);

    <T> T read(InputStream body, Function<byte[], T> parser) throws IOException {
        byte[] bytes = body.readAllBytes();
        parsers.acquireUninterruptibly();
        try {
            return parser.apply(bytes);
        } finally {
            parsers.release();
        }
    }
}
