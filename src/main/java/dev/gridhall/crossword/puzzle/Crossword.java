package dev.gridhall.crossword.puzzle;

import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.platform.id.PlayerId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Persistable;

@Entity
@SuppressWarnings("UnusedVariable") // Some columns are only read by queries.
class Crossword implements Persistable<UUID> {

    @Id
    private UUID id;

    /** The player who made the puzzle or whom it was made for. Null for a generated daily or a deleted upload. */
    private @Nullable PlayerId ownerId;

    @Enumerated(EnumType.STRING)
    private Origin origin;

    @Enumerated(EnumType.STRING)
    private Style style;

    private @Nullable LocalDate dailyDate;

    /** A generated daily Mini's sequence number within its language, in order of creation. */
    private @Nullable Integer miniSerial;

    /** A Mini's answers, with equivalent letters folded, joined by spaces. */
    private @Nullable String miniAnswers;

    /** The keys of the clues that a generated Mini took from its lexicon. */
    private @Nullable String miniClues;

    private String language;
    private @Nullable String category;

    @Enumerated(EnumType.STRING)
    private Difficulty difficulty;

    private @Nullable String browserId;

    /** A hash of the browser save that the puzzle was imported from, to detect a repeated import. */
    private @Nullable String saveDigest;

    /** The challenge that this copy of a puzzle was made for. Null once that challenge is deleted. */
    private @Nullable UUID challengeId;

    private @Nullable UUID copyOf;

    /** The id of the puzzle's text row, which a copy may share. Null once the text is evicted for another upload. */
    private @Nullable UUID textId;

    private Instant createdAt;

    // The title and sizes are denormalized from the puzzle's text, for listings.
    private @Nullable String title;
    private int rowCount;
    private int colCount;
    private int wordCount;

    protected Crossword() {}

    Crossword(@Nullable PlayerId ownerId, StoredPuzzle stored, UUID textId, Instant now) {
        Labels labels = stored.labels();
        Puzzle puzzle = stored.puzzle();
        this.id = stored.id();
        this.ownerId = ownerId;
        this.origin = labels.origin();
        this.style = labels.style();
        if (labels.isMini()) {
            this.miniAnswers = puzzle.words().stream()
                    .map(puzzle::answerOf)
                    .map(puzzle.alphabet()::fold)
                    .collect(Collectors.joining(" "));
        }
        this.dailyDate = labels.dailyDate();
        this.language = labels.language();
        this.category = labels.category();
        this.difficulty = labels.difficulty();
        this.browserId = labels.browserId();
        this.textId = textId;
        this.createdAt = now;
        this.title = puzzle.credits().title();
        this.rowCount = puzzle.rows();
        this.colCount = puzzle.cols();
        this.wordCount = puzzle.words().size();
    }

    @Override
    public UUID getId() {
        return id;
    }

    /** Always true, so that JPA inserts despite the assigned id. Corrections use update queries instead. */
    @Override
    public boolean isNew() {
        return true;
    }

    void importedFrom(String digest) {
        saveDigest = digest;
    }

    void copiedFrom(UUID originalId, @Nullable UUID forChallengeId) {
        copyOf = originalId;
        challengeId = forChallengeId;
    }

    void cluedWith(String keys) {
        miniClues = keys;
    }

    void numbered(int serial) {
        miniSerial = serial;
    }

    Optional<Entry> entry() {
        Labels labels = new Labels(origin, language, category, difficulty, dailyDate, browserId, style);
        return Optional.ofNullable(textId).map(text -> new Entry(labels, text));
    }

    /** A puzzle's metadata, with the id of the row that holds its grid and clues. */
    record Entry(Labels labels, UUID textId) {}
}
