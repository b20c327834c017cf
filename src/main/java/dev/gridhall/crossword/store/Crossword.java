package dev.gridhall.crossword.store;

import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.platform.web.Cursor;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity
@SuppressWarnings("UnusedVariable") // Some columns are only read by queries.
class Crossword {

    @Id
    @GeneratedValue
    private UUID id;

    /** Who it was made by or for. Null for a daily, and for a puzzle that lives on only in other players' games. */
    private @Nullable UUID ownerId;

    @Enumerated(EnumType.STRING)
    private Origin origin;

    private @Nullable LocalDate dailyDate;
    private String language;
    private @Nullable String category;

    @Enumerated(EnumType.STRING)
    private Difficulty difficulty;

    private @Nullable String browserId;
    private int contentFormat;
    private String content;
    private Instant createdAt;

    protected Crossword() {}

    Crossword(@Nullable UUID ownerId, Labels labels, Puzzle puzzle, Instant now) {
        this.ownerId = ownerId;
        this.origin = labels.origin();
        this.dailyDate = labels.dailyDate();
        this.language = labels.language();
        this.category = labels.category();
        this.difficulty = labels.difficulty();
        this.browserId = labels.browserId();
        this.contentFormat = PuzzleCodec.FORMAT;
        this.content = PuzzleCodec.encode(puzzle);
        this.createdAt = now;
    }

    UUID id() {
        return id;
    }

    StoredPuzzle read() {
        Labels labels = new Labels(origin, language, category, difficulty, dailyDate, browserId);
        return new StoredPuzzle(id, labels, PuzzleCodec.decode(contentFormat, content));
    }

    Cursor cursor() {
        return Cursor.of(createdAt, id);
    }
}
