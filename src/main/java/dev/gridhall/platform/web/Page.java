package dev.gridhall.platform.web;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

public record Page<T>(
        List<T> items,

        @Schema(description = "Pass it as `cursor` for the next page; null on the last.") @Nullable
        String nextCursor) {

    private static final int EXPORT_PAGE_SIZE = 50;

    /** Builds a page from rows that were fetched with {@link Paging#fetchSize()}. */
    public static <T> Page<T> of(List<T> rows, Paging paging, Function<T, Cursor> cursorAfter) {
        if (rows.size() <= paging.limit()) {
            return new Page<>(rows, null);
        }
        List<T> items = rows.subList(0, paging.limit());
        return new Page<>(items, cursorAfter.apply(items.get(items.size() - 1)).encode());
    }

    /** A page of a short list that is all in memory. */
    public static <T> Page<T> slice(List<T> all, Paging paging) {
        int from = (int) Math.min(Math.max(0, paging.after(cursor -> cursor.number(0), 0L)), all.size());
        int to = Math.min(from + paging.limit(), all.size());
        return new Page<>(all.subList(from, to), to < all.size() ? Cursor.of(to).encode() : null);
    }

    /** Streams every item of a paged list, fetching each page only when it is reached. */
    public static <T> Stream<T> all(Function<Paging, Page<T>> fetch) {
        Supplier<Spliterator<T>> items = () -> Stream.iterate(
                        fetch.apply(new Paging(EXPORT_PAGE_SIZE, null)), Objects::nonNull, page -> page.next(fetch))
                .flatMap(page -> page.items.stream())
                .spliterator();
        // A new stream puts off the first fetch, and keeps flatMap from pushing a whole page through later steps.
        return StreamSupport.stream(items, Spliterator.ORDERED, false);
    }

    public <R> Page<R> map(Function<T, R> mapper) {
        return new Page<>(items.stream().map(mapper).toList(), nextCursor);
    }

    private @Nullable Page<T> next(Function<Paging, Page<T>> fetch) {
        return nextCursor == null ? null : fetch.apply(new Paging(EXPORT_PAGE_SIZE, Cursor.decode(nextCursor)));
    }
}
