package dev.gridhall.crossword.store;

import dev.gridhall.challenge.DailyDates;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.platform.Limits;
import dev.gridhall.platform.Purge;
import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Newest;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.platform.web.StreamedPage;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Fact;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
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

    PuzzleStore(
            CrosswordRepository crosswords,
            PuzzleCache cache,
            Limits limits,
            TransactionTemplate transaction,
            Clock clock,
            ClueCorrections corrections,
            UploadSwitch uploadSwitch) {
        this.crosswords = crosswords;
        this.cache = cache;
        this.limits = limits;
        this.transaction = transaction;
        this.clock = clock;
        this.corrections = corrections;
        this.uploadSwitch = uploadSwitch;
    }

    /** Gives a puzzle its id and encodes it, so that the transaction that saves it has only to write. */
    public Unsaved prepare(@Nullable UUID ownerId, Labels labels, Puzzle puzzle) {
        if (labels.origin() == Origin.UPLOADED) {
            uploadSwitch.requireOpenTo(Objects.requireNonNull(ownerId));
            requireShortText(puzzle);
        }
        Puzzle corrected =
                labels.origin() == Origin.GENERATED ? corrections.applyTo(puzzle, labels.language()) : puzzle;
        return new Unsaved(ownerId, new StoredPuzzle(UUID.randomUUID(), labels, corrected));
    }

    /** For an id that a caller names. A private copy, a deleted puzzle and a coming daily are not found. */
    public StoredPuzzle find(UUID id) {
        StoredPuzzle stored = findEvenIfPrivate(id);
        Origin origin = stored.labels().origin();
        if (origin == Origin.CHALLENGE
                || isEarly(stored)
                || (origin == Origin.UPLOADED && authorOf(id).isEmpty())) {
            throw notFound(id);
        }
        return stored;
    }

    /** Whether it is scheduled for a date that has begun nowhere. */
    public boolean isEarly(StoredPuzzle stored) {
        LocalDate date = stored.labels().dailyDate();
        return stored.labels().origin() == Origin.SCHEDULED
                && date != null
                && date.isAfter(DailyDates.latestBegun(clock.instant()));
    }

    public boolean isOwner(UUID playerId, UUID id) {
        return crosswords.existsByIdAndOwnerId(id, playerId);
    }

    /** Asks the database, as the puzzle may have been deleted or corrected since it was cached. */
    public StoredPuzzle findEvenIfPrivate(UUID id) {
        return crosswords
                .findRevision(id)
                .flatMap(revision -> cache.get(id, revision))
                .orElseThrow(() -> notFound(id));
    }

    /** For an id that a game holds. */
    public StoredPuzzle get(UUID id) {
        return cache.get(id, 0).orElseThrow(() -> notFound(id));
    }

    public Optional<StoredPuzzle> daily(LocalDate date, String language, Style style) {
        Optional<UUID> id =
                style == Style.MINI ? crosswords.findDailyMini(date, language) : crosswords.findDaily(date, language);
        return id.map(this::get);
    }

    public boolean isAuthor(UUID playerId, UUID id) {
        return authorOf(id).filter(playerId::equals).isPresent();
    }

    public Optional<UUID> authorOf(UUID id) {
        return crosswords.findAuthor(id);
    }

    public Page<UUID> uploadIds(UUID playerId, Paging paging) {
        return uploads(playerId, paging).map(CrosswordRepository.Upload::id);
    }

    public StreamedPage<PuzzleTitle> uploadTitles(UUID playerId, Paging paging) {
        return StreamedPage.of(
                uploads(playerId, paging),
                upload -> upload.listed().or(() -> readOnce(upload.id()).map(PuzzleTitle::of)));
    }

    /** For a pass over many puzzles, which must not push those in play out of the cache. */
    public Optional<StoredPuzzle> readOnce(UUID id) {
        return crosswords.findById(id).map(Crossword::read);
    }

    /** Changes the text of a player's own puzzle and of challenges' copies. It starts again if another change overtakes it. */
    public StoredPuzzle correct(UUID playerId, UUID id, UnaryOperator<Puzzle> change) {
        while (true) {
            Crossword row = crosswords
                    .findByIdAndOwnerIdAndOrigin(id, playerId, Origin.UPLOADED)
                    .orElseThrow(() -> notUploaded(id));
            StoredPuzzle before = row.read();
            Puzzle puzzle = change.apply(before.puzzle());
            requireShortText(puzzle);
            if (saveCorrection(id, row.revision(), puzzle)) {
                return cache.put(new StoredPuzzle(id, before.labels(), puzzle), row.revision() + 1);
            }
        }
    }

    /** A puzzle that someone has a game on stays, without an author, so that their game is not lost. */
    @Transactional
    public void withdraw(UUID playerId, UUID id) {
        if (!isAuthor(playerId, id)) {
            throw notUploaded(id);
        }
        crosswords.disown(id);
        crosswords.deleteAbandoned();
    }

    public void transfer(UUID from, UUID to) {
        crosswords.transfer(from, to);
    }

    /** Also on a schedule: when a puzzle's last two players leave together, each still sees the other's game. */
    @Purge
    @Transactional
    public void deleteAbandoned() {
        crosswords.deleteAbandoned();
    }

    private Page<CrosswordRepository.Upload> uploads(UUID playerId, Paging paging) {
        Newest after = Newest.after(paging);
        return Page.of(
                crosswords.findOlderUploads(playerId, after.time(), after.id(), paging.fetchSize()),
                paging,
                upload -> Cursor.of(upload.createdAt(), upload.id()));
    }

    private void requireRoom(UUID ownerId) {
        if (crosswords.countByOwnerIdAndOrigin(ownerId, Origin.UPLOADED) >= limits.uploadedPuzzles()) {
            throw Reason.TOO_MANY_PUZZLES
                    .because("You have uploaded %d puzzles, which is the limit. Delete one first."
                            .formatted(limits.uploadedPuzzles()))
                    .atMost(limits.uploadedPuzzles());
        }
    }

    private boolean saveCorrection(UUID id, int revision, Puzzle puzzle) {
        String content = PuzzleCodec.encode(puzzle);
        String title = puzzle.credits().title();
        return Boolean.TRUE.equals(transaction.execute(status -> {
            Instant now = clock.instant();
            if (crosswords.correct(id, revision, PuzzleCodec.FORMAT, content, title, now) == 0) {
                return false;
            }
            crosswords.correctCopies(id, PuzzleCodec.FORMAT, content, title, now);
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

    private static Refusal notUploaded(UUID id) {
        return Reason.NOT_FOUND.because("You have uploaded no crossword " + id + ".");
    }

    private static Refusal notFound(UUID id) {
        return Reason.NOT_FOUND.because("There is no crossword " + id + ".");
    }

    public final class Unsaved {
        private final @Nullable UUID ownerId;
        private final StoredPuzzle stored;
        private final Crossword row;

        private Unsaved(@Nullable UUID ownerId, StoredPuzzle stored) {
            this.ownerId = ownerId;
            this.stored = stored;
            this.row = new Crossword(ownerId, stored, clock.instant());
        }

        public StoredPuzzle stored() {
            return stored;
        }

        public void saveAsCopy(UUID originalId, @Nullable UUID challengeId) {
            row.copiedFrom(originalId, challengeId);
            save();
        }

        /** Fails with a {@code DataIntegrityViolationException} if another has taken the date or the number. */
        public void saveAsDailyMini(int serial) {
            row.numbered(serial);
            save();
        }

        public void saveAsImported(String saveDigest) {
            row.importedFrom(saveDigest);
            save();
        }

        /** For an upload, the caller holds the owner's lock, so that two uploads cannot both take the last place. */
        public void save() {
            if (ownerId != null && stored.labels().origin() == Origin.UPLOADED) {
                requireRoom(ownerId);
            }
            crosswords.saveAndFlush(row);
        }
    }
}
