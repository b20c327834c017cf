package dev.gridhall.crossword.puzzle;

import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.daily.DailyDates;
import dev.gridhall.game.SeenAnswers;
import dev.gridhall.platform.Limits;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.platform.web.TimeCursor;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Fact;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

@Service
public class PuzzleStore {

    private final CrosswordRepository crosswords;
    private final PuzzleCache cache;
    private final Limits limits;
    private final TransactionTemplate transaction;
    private final Clock clock;
    private final ClueCorrections corrections;
    private final UploadSwitch uploadSwitch;
    private final PuzzleTexts texts;
    private final PuzzleRemoval removal;
    private final SeenAnswers answers;

    PuzzleStore(
            CrosswordRepository crosswords,
            PuzzleCache cache,
            Limits limits,
            TransactionTemplate transaction,
            Clock clock,
            ClueCorrections corrections,
            UploadSwitch uploadSwitch,
            PuzzleTexts texts,
            PuzzleRemoval removal,
            SeenAnswers answers) {
        this.crosswords = crosswords;
        this.cache = cache;
        this.limits = limits;
        this.transaction = transaction;
        this.clock = clock;
        this.corrections = corrections;
        this.uploadSwitch = uploadSwitch;
        this.texts = texts;
        this.removal = removal;
        this.answers = answers;
    }

    /** Gives a puzzle its id and encodes it, so that the transaction that saves it has only to write. */
    public Unsaved prepare(@Nullable PlayerId ownerId, Labels labels, Puzzle puzzle) {
        if (labels.origin() == Origin.UPLOADED) {
            uploadSwitch.requireOpenTo(Objects.requireNonNull(ownerId));
            requireShortText(puzzle);
        }
        Puzzle corrected =
                labels.origin() == Origin.GENERATED ? corrections.applyTo(puzzle, labels.language()) : puzzle;
        UUID id = UUID.randomUUID();
        return new Unsaved(ownerId, new StoredPuzzle(id, labels, corrected), id, PuzzleCodec.encode(corrected));
    }

    /** A challenge's private copy of a stored puzzle. It shares the original's text, and so follows its corrections. */
    public Unsaved prepareCopy(StoredPuzzle original) {
        UUID textId = cache.entry(original.id())
                .orElseThrow(() -> notFound(original.id()))
                .textId();
        return new Unsaved(
                null,
                new StoredPuzzle(UUID.randomUUID(), original.labels().ofPrivateCopy(), original.puzzle()),
                textId,
                null);
    }

    /** Finds a puzzle by an id from a request. A private copy, a deleted puzzle and a coming daily are not found. */
    public StoredPuzzle find(UUID id) {
        StoredPuzzle stored = findEvenIfPrivate(id);
        if (!isPublic(stored)) {
            throw notFound(id);
        }
        return stored;
    }

    /** Whether anyone who has the puzzle's id may open it. */
    public boolean isPublic(StoredPuzzle stored) {
        return stored.labels().origin() != Origin.CHALLENGE && !isEarly(stored) && !isDeleted(stored);
    }

    /** Whether the puzzle is an upload that has been deleted or taken down, and is kept only for its games. */
    public boolean isDeleted(StoredPuzzle stored) {
        return stored.labels().origin() == Origin.UPLOADED
                && authorOf(stored.id()).isEmpty();
    }

    /** Whether the puzzle is a scheduled daily whose date has not begun in any time zone. */
    public boolean isEarly(StoredPuzzle stored) {
        LocalDate date = stored.labels().dailyDate();
        return stored.labels().origin() == Origin.SCHEDULED
                && date != null
                && date.isAfter(DailyDates.latestBegun(clock.instant()));
    }

    /** The player for whom a practice puzzle was made. */
    public Optional<PlayerId> madeFor(UUID id) {
        return crosswords.findOwner(id, Origin.GENERATED).map(PlayerId::new);
    }

    /** Finds any puzzle, checking its revision in the database in case the cached copy is stale or deleted. */
    public StoredPuzzle findEvenIfPrivate(UUID id) {
        return texts.revisionOf(id).flatMap(revision -> cache.get(id, revision)).orElseThrow(() -> notFound(id));
    }

    /** Loads the puzzle of an existing game, without checking who may see it. */
    public StoredPuzzle get(UUID id) {
        return cache.get(id, 0).orElseThrow(() -> notFound(id));
    }

    /** Reloads a puzzle now if another instance has corrected it, rather than waiting for the cache's next poll. */
    public void catchUp(UUID id) {
        Labels labels = get(id).labels();
        if (labels.origin() != Origin.GENERATED || labels.dailyDate() != null) {
            texts.revisionOf(id).ifPresent(revision -> cache.get(id, revision));
        }
    }

    public Optional<StoredPuzzle> daily(LocalDate date, String language, Style style) {
        return crosswords.findDaily(date, language, style).map(this::get);
    }

    public boolean isAuthor(PlayerId playerId, UUID id) {
        return authorOf(id).filter(playerId::equals).isPresent();
    }

    public Optional<PlayerId> authorOf(UUID id) {
        return crosswords.findOwner(id, Origin.UPLOADED).map(PlayerId::new);
    }

    /** Reads a puzzle without caching it, so that a pass over many puzzles does not evict those in play. */
    public Optional<StoredPuzzle> readOnce(UUID id) {
        return crosswords
                .findById(id)
                .flatMap(Crossword::entry)
                .flatMap(entry ->
                        texts.find(entry.textId()).map(text -> new StoredPuzzle(id, entry.labels(), text.puzzle())));
    }

    /** Changes a puzzle's text, retrying if a concurrent correction is saved first. */
    public StoredPuzzle correct(UUID id, UnaryOperator<Puzzle> change) {
        while (true) {
            PuzzleTexts.PuzzleText before = texts.find(id).orElseThrow(() -> notFound(id));
            Puzzle puzzle = change.apply(before.puzzle());
            requireShortText(puzzle);
            if (saveCorrection(id, before.revision(), puzzle)) {
                cache.put(id, new PuzzleTexts.PuzzleText(puzzle, before.revision() + 1));
                return get(id);
            }
        }
    }

    public Page<PuzzleTitle> uploads(PlayerId playerId, Paging paging) {
        TimeCursor after = TimeCursor.after(paging);
        return Page.of(
                        crosswords.findOlderUploads(playerId, after.time(), after.id(), paging.fetchSize()),
                        paging,
                        upload -> Cursor.of(upload.createdAt(), upload.id()))
                .map(upload ->
                        new PuzzleTitle(upload.id(), upload.title(), upload.rows(), upload.cols(), upload.wordCount()));
    }

    public void requireAuthor(PlayerId playerId, UUID id) {
        if (!isAuthor(playerId, id)) {
            throw Reason.NOT_FOUND.because("You have uploaded no crossword " + id + ".");
        }
    }

    private boolean saveCorrection(UUID id, int revision, Puzzle puzzle) {
        String content = PuzzleCodec.encode(puzzle);
        String title = puzzle.credits().title();
        return Boolean.TRUE.equals(transaction.execute(status -> {
            if (!texts.correct(id, revision, content, clock.instant())) {
                return false;
            }
            crosswords.retitle(id, title);
            return true;
        }));
    }

    private void requireShortText(Puzzle puzzle) {
        if (puzzle.textLength() > limits.puzzleTextLength()) {
            throw Reason.TOO_LARGE
                    .because("The clues, hints and labels hold %d characters; the limit is %d."
                            .formatted(puzzle.textLength(), limits.puzzleTextLength()))
                    .breaking(BrokenRule.LENGTH)
                    .atMost(limits.puzzleTextLength())
                    .with(Fact.ACTUAL, Math.toIntExact(puzzle.textLength()));
        }
    }

    private static Refusal notFound(UUID id) {
        return Reason.NOT_FOUND.because("There is no crossword " + id + ".");
    }

    public final class Unsaved {
        private final @Nullable PlayerId ownerId;
        private final StoredPuzzle stored;
        private final Crossword row;

        /** The encoded grid and clues, or null for a copy that shares another puzzle's text. */
        private final @Nullable String content;

        private Unsaved(@Nullable PlayerId ownerId, StoredPuzzle stored, UUID textId, @Nullable String content) {
            this.content = content;
            this.ownerId = ownerId;
            this.stored = stored;
            this.row = new Crossword(ownerId, stored, textId, clock.instant());
        }

        public StoredPuzzle stored() {
            return stored;
        }

        public Unsaved withClueKeys(String keys) {
            row.cluedWith(keys);
            return this;
        }

        public void saveAsCopy(UUID originalId, @Nullable UUID challengeId) {
            row.copiedFrom(originalId, challengeId);
            save();
        }

        /** Saves a daily Mini, or throws {@code DataIntegrityViolationException} if its date or serial is taken. */
        public void saveAsDailyMini(int serial) {
            row.numbered(serial);
            save();
        }

        public void saveAsImported(String saveDigest) {
            row.importedFrom(saveDigest);
            save();
        }

        /** Saves the puzzle. For an upload the caller locks the owner, so concurrent uploads cannot pass the quota. */
        public void save() {
            transaction.executeWithoutResult(status -> {
                if (ownerId != null && stored.labels().origin() == Origin.UPLOADED) {
                    removal.makeRoom(ownerId, crosswords.countByOwnerIdAndOrigin(ownerId, Origin.UPLOADED));
                    answers.record(ownerId, stored.content());
                }
                if (content != null) {
                    texts.add(stored.id(), content);
                }
                crosswords.saveAndFlush(row);
            });
        }
    }

    /** What a list shows of a puzzle. */
    @Schema(name = "CrosswordTitle")
    public record PuzzleTitle(UUID id, @Nullable String title, int rows, int cols, int wordCount) {}
}
