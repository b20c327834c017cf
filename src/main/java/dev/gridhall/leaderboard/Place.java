package dev.gridhall.leaderboard;

import dev.gridhall.platform.web.Cursor;
import java.time.Instant;
import java.util.UUID;

/** Where an entry sorts on its board: by score, then tie-break, then whoever got there first. */
record Place(long score, long tiebreak, Instant achievedAt, UUID playerId) {

    static Place of(Cursor cursor) {
        return new Place(cursor.number(0), cursor.number(1), cursor.instant(2), cursor.id(3));
    }

    Cursor cursor() {
        return Cursor.of(score, tiebreak, achievedAt, playerId);
    }

    boolean beats(Place other) {
        return score > other.score || (score == other.score && tiebreak > other.tiebreak);
    }
}
