package dev.gridhall.platform.web;

import java.time.Instant;
import java.util.UUID;

/** A place in a list that runs from newest to oldest. */
public record Newest(Instant time, UUID id) {

    private static final Newest START = new Newest(Cursor.LAST_INSTANT, new UUID(0, 0));

    public static Newest after(Paging paging) {
        return paging.after(cursor -> new Newest(cursor.instant(0), cursor.id(1)), START);
    }
}
