package dev.gridhall.crossword.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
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
 * Keeps puzzles decoded, so that a move reads none. It learns of this instance's corrections at once, and of other
 * instances' within a second.
 */
@Component
class PuzzleCache {

    private static final long MAX_BYTES = 64L << 20;
    private static final int BYTES_A_CELL = 8;
    private static final int BYTES_A_LABELLED_CELL = 120;
    private static final int BYTES_A_WORD = 150;

    /** Covers a slow commit or read, and clocks that differ between instances. */
    private static final Duration OVERLAP = Duration.ofMinutes(1);

    private static final Logger log = LoggerFactory.getLogger(PuzzleCache.class);

    private final Cache<UUID, Cached> puzzles = Caffeine.newBuilder()
            .maximumWeight(MAX_BYTES)
            .weigher((UUID id, Cached cached) -> weight(cached.stored().puzzle()))
            .executor(Runnable::run)
            .build();

    private final CrosswordRepository crosswords;
    private final Clock clock;
    private Instant readUpTo;

    PuzzleCache(CrosswordRepository crosswords, Clock clock) {
        this.crosswords = crosswords;
        this.clock = clock;
        this.readUpTo = clock.instant();
    }

    /** At this revision or a later one. */
    Optional<StoredPuzzle> get(UUID id, int revision) {
        Cached cached = puzzles.getIfPresent(id);
        if (cached != null && cached.revision() >= revision) {
            return Optional.of(cached.stored());
        }
        // Not a cache loader: that would make others wait, connection in hand, for a thread that needs one.
        return crosswords.findById(id).map(row -> put(row.read(), row.revision()));
    }

    StoredPuzzle put(StoredPuzzle stored, int revision) {
        puzzles.asMap()
                .merge(
                        stored.id(),
                        new Cached(stored, revision),
                        BinaryOperator.maxBy(Comparator.comparingInt(Cached::revision)));
        return stored;
    }

    @Scheduled(fixedDelay = 500)
    void poll() {
        Instant now = clock.instant();
        try {
            for (CrosswordRepository.Revision corrected : crosswords.findCorrected(readUpTo.minus(OVERLAP))) {
                if (puzzles.asMap().containsKey(corrected.id())) {
                    get(corrected.id(), corrected.revision());
                }
            }
            readUpTo = now;
        } catch (DataAccessException | TransactionException away) {
            log.debug("Corrections will be read when the database is back", away);
        }
    }

    /** Plain cells that are equal share one object. */
    private static int weight(Puzzle puzzle) {
        long labelled = puzzle.cells().stream()
                .filter(cell -> cell != null && cell.hasExtras())
                .count();
        return puzzle.cells().size() * BYTES_A_CELL
                + (int) labelled * BYTES_A_LABELLED_CELL
                + puzzle.words().size() * BYTES_A_WORD
                + puzzle.textLength() * Character.BYTES;
    }

    private record Cached(StoredPuzzle stored, int revision) {}
}
