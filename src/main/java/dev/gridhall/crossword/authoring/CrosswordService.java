package dev.gridhall.crossword.authoring;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.crossword.play.CrosswordGameRepository;
import dev.gridhall.crossword.play.CrosswordState;
import dev.gridhall.crossword.play.PuzzleAccess;
import dev.gridhall.crossword.puzzle.CrosswordView;
import dev.gridhall.crossword.puzzle.Origin;
import dev.gridhall.crossword.puzzle.PuzzleRemoval;
import dev.gridhall.crossword.puzzle.PuzzleStore;
import dev.gridhall.crossword.puzzle.PuzzleStore.PuzzleTitle;
import dev.gridhall.crossword.puzzle.StoredPuzzle;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.daily.DailyDates;
import dev.gridhall.game.StoredGame;
import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.refusal.Reason;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Reads, lists, exports and deletes puzzles, as distinct from the games played on them. */
@Service
class CrosswordService implements PersonalData {

    private final PuzzleStore store;
    private final CrosswordGameRepository games;
    private final Clock clock;
    private final PuzzleAccess access;
    private final PuzzleRemoval removal;

    CrosswordService(
            PuzzleStore store, CrosswordGameRepository games, Clock clock, PuzzleAccess access, PuzzleRemoval removal) {
        this.store = store;
        this.games = games;
        this.clock = clock;
        this.access = access;
        this.removal = removal;
    }

    /** Reads a puzzle. Its clues are hidden while a ranked game could still start, so none are read off the clock. */
    CrosswordView read(PlayerId playerId, UUID id) {
        List<StoredGame<CrosswordState>> own = games.openTo(playerId, id);
        StoredPuzzle stored = access.toRead(playerId, id);
        LocalDate daily = stored.labels().dailyDate();
        boolean rankable = own.isEmpty()
                && stored.labels().origin() != Origin.UPLOADED
                && (daily == null || !DailyDates.isOverEverywhere(daily, clock.instant()));
        boolean paused = own.stream().anyMatch(game -> game.state().paused());
        return CrosswordView.of(
                stored, !rankable && (!paused || store.isAuthor(playerId, id)), store.isDeleted(stored));
    }

    Puzzle withAnswers(PlayerId playerId, UUID id) {
        List<StoredGame<CrosswordState>> own = games.openTo(playerId, id);
        StoredPuzzle stored = access.toRead(playerId, id);
        if (!store.isAuthor(playerId, id) && own.stream().noneMatch(game -> game.showsAnswers(clock.instant()))) {
            throw Reason.ANSWERS_WITHHELD.because(
                    "That holds the answers. Finish or end a game on this crossword first, and wait for any answersAt.");
        }
        return access.withAnswers(playerId, stored).puzzle();
    }

    PuzzleTitle title(UUID id) {
        Puzzle puzzle = store.find(id).puzzle();
        return new PuzzleTitle(
                id,
                puzzle.credits().title(),
                puzzle.rows(),
                puzzle.cols(),
                puzzle.words().size());
    }

    Page<PuzzleTitle> titles(PlayerId playerId, Paging paging) {
        return store.uploads(playerId, paging);
    }

    /** Deletes a player's upload. One that someone has a game on stays, without an author, so the game survives. */
    @Transactional
    void delete(PlayerId playerId, UUID id) {
        store.requireAuthor(playerId, id);
        removal.withdraw(playerId, id);
    }

    @Override
    public boolean hasProgress(PlayerId playerId) {
        return !store.uploads(playerId, new Paging(1, null)).items().isEmpty();
    }

    @Override
    public Map<String, Object> export(PlayerId playerId) {
        return Map.of(
                "uploadedCrosswords",
                Page.all(paging -> store.uploads(playerId, paging))
                        .map(PuzzleTitle::id)
                        .map(store::readOnce)
                        .flatMap(Optional::stream)
                        .map(stored -> exported(playerId, stored)));
    }

    @Override
    public void merge(PlayerId guestId, PlayerId playerId) {
        removal.transfer(guestId, playerId);
    }

    @Override
    public boolean isShownToOthers(PlayerId playerId) {
        return removal.hasAudience(playerId);
    }

    @Override
    public void erase(PlayerId playerId) {
        removal.transfer(playerId, null);
    }

    @Override
    public void afterDeletion(PlayerId playerId) {
        removal.deleteAbandoned();
    }

    private ExportedCrossword exported(PlayerId playerId, StoredPuzzle stored) {
        if (games.onPuzzle(playerId, stored.id()).stream().anyMatch(StoredGame::isActive)) {
            return new ExportedCrossword(CrosswordView.of(stored, true), null, null);
        }
        AnswerKey key = AnswerKey.of(stored.puzzle());
        return new ExportedCrossword(CrosswordView.of(stored, true), key.solution(), key.hints());
    }

    /** A puzzle in its author's export. To prevent cheating, it has no answers or hints while they are playing it. */
    private record ExportedCrossword(
            @JsonUnwrapped CrosswordView crossword,
            @Nullable List<List<String>> solution,
            @Nullable List<String> hints) {}
}
