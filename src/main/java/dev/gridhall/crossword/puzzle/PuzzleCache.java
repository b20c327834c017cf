package dev.gridhall.crossword.puzzle;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gridhall.crossword.puzzle.PuzzleTexts.PuzzleText;
import dev.gridhall.crossword.rules.Puzzle;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BinaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/**
 * Caches decoded puzzles, so that a move need not read one from the database. It learns of this instance's corrections
 * at once, and of other instances' within a second.
 */
@Component
class PuzzleCache {

    private static final long MAX_BYTES = 48L << 20;
    private static final int MAX_ENTRIES = 20_000;
    private static final int BYTES_PER_CELL = 8;
    private static final int BYTES_PER_LABELLED_CELL = 120;
    private static final int BYTES_PER_WORD = 150;

    /** How far each poll for corrections overlaps the last, to allow for slow commits and clock skew. */
    private static final Duration OVERLAP = Duration.ofMinutes(1);

    private static final Logger log = LoggerFactory.getLogger(PuzzleCache.class);

    private final Cache<UUID, Crossword.Entry> entries = Caffeine.newBuilder()
            .maximumSize(MAX_ENTRIES)
            .executor(Runnable::run)
            .build();

    /** Decoded grids and clues, keyed by text id, so that a text is cached once however many challenges share it. */
    private final Cache<UUID, PuzzleText> decoded = Caffeine.newBuilder()
            .maximumWeight(MAX_BYTES)
            .weigher((UUID id, PuzzleText text) -> weight(text.puzzle()))
            .executor(Runnable::run)
            .build();

    private final CrosswordRepository crosswords;
    private final Clock clock;
    private Instant readUpTo;
    private final PuzzleTexts texts;

    PuzzleCache(CrosswordRepository crosswords, Clock clock, PuzzleTexts texts) {
        this.crosswords = crosswords;
        this.clock = clock;
        this.readUpTo = clock.instant();
        this.texts = texts;
    }

    /** Returns the puzzle at this revision or a later one, reloading it if the cached copy is older. */
    Optional<StoredPuzzle> get(UUID id, int revision) {
        return entry(id)
                .flatMap(entry -> text(entry.textId(), revision)
                        .map(text -> new StoredPuzzle(id, entry.labels(), text.puzzle())));
    }

    /** Reads a puzzle's metadata. A cache loader could deadlock with the thread that holds H2's only connection. */
    Optional<Crossword.Entry> entry(UUID id) {
        return Optional.ofNullable(entries.getIfPresent(id)).or(() -> {
            Optional<Crossword.Entry> stored = crosswords.findById(id).flatMap(Crossword::entry);
            stored.ifPresent(entry -> entries.put(id, entry));
            return stored;
        });
    }

    PuzzleText put(UUID textId, PuzzleText text) {
        decoded.asMap().merge(textId, text, BinaryOperator.maxBy(Comparator.comparingInt(PuzzleText::revision)));
        return text;
    }

    @Scheduled(fixedDelay = 500)
    void poll() {
        Instant now = clock.instant();
        try {
            texts.correctedSince(readUpTo.minus(OVERLAP)).forEach((textId, revision) -> {
                if (decoded.asMap().containsKey(textId)) {
                    text(textId, revision);
                }
            });
            readUpTo = now;
        } catch (DataAccessException | TransactionException away) {
            log.debug("Corrections will be read when the database is back", away);
        }
    }

    private Optional<PuzzleText> text(UUID textId, int revision) {
        return Optional.ofNullable(decoded.getIfPresent(textId))
                .filter(text -> text.revision() >= revision)
                .or(() -> texts.find(textId).map(text -> put(textId, text)));
    }

    /** Estimates a puzzle's size in bytes. Plain cells are interned, so each costs only a reference. */
    private static int weight(Puzzle puzzle) {
        long labelled = puzzle.cells().stream()
                .filter(cell -> cell != null && cell.hasExtras())
                .count();
        return puzzle.cells().size() * BYTES_PER_CELL
                + (int) labelled * BYTES_PER_LABELLED_CELL
                + puzzle.words().size() * BYTES_PER_WORD
                + puzzle.textLength() * Character.BYTES;
    }
}
