package dev.gridhall.platform.web;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;

/** The {@code limit} and {@code cursor} of a list route. A controller declares it as a parameter. */
public record Paging(int limit, @Nullable Cursor cursor) {

    public static final int DEFAULT_LIMIT = 20;

    /** One more than the page holds, which tells whether another page follows. */
    public Limit fetchSize() {
        return Limit.of(limit + 1);
    }

    /** The place that the cursor marks, or the start of the list. */
    public <T> T after(Function<Cursor, T> read, T start) {
        return cursor == null ? start : read.apply(cursor);
    }
}
