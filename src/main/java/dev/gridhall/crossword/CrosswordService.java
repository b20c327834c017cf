package dev.gridhall.crossword;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.crossword.layout.Layout;
import dev.gridhall.crossword.layout.Layouts;
import dev.gridhall.crossword.layout.Unplaced;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.crossword.rules.Entry;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.store.Labels;
import dev.gridhall.crossword.store.Origin;
import dev.gridhall.crossword.store.PuzzleStore;
import dev.gridhall.crossword.store.StoredPuzzle;
import dev.gridhall.daily.DailyDates;
import dev.gridhall.game.Game;
import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.Text;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.StringUtils;

/** Puzzles, as distinct from games on them: making one, sharing it and taking it away as a file. */
@Service
class CrosswordService implements PersonalData {

    private static final int TITLE_LENGTH = 200;

    private final PuzzleStore store;
    private final CrosswordGameRepository games;
    private final Players players;
    private final TransactionTemplate transaction;
    private final Clock clock;

    CrosswordService(
            PuzzleStore store,
            CrosswordGameRepository games,
            Players players,
            TransactionTemplate transaction,
            Clock clock) {
        this.store = store;
        this.games = games;
        this.players = players;
        this.transaction = transaction;
        this.clock = clock;
    }

    MadeCrossword make(UUID playerId, CrosswordOptions options, List<Entry> entries) {
        String title = StringUtils.hasText(options.title()) ? Text.line("title", options.title(), TITLE_LENGTH) : null;
        int maxSize = Objects.requireNonNullElse(options.maxSize(), Puzzle.MAX_SIZE);
        // Seeded by the words, so that one list gives one grid, however it was saved, and earns points only once.
        long seed = entries.stream().map(Entry::answer).toList().hashCode();
        Layout layout = Layouts.ofAll(entries, maxSize, new SplittableRandom(seed));
        Puzzle puzzle = layout.puzzle().credited(Credits.titled(title));
        Labels labels = Labels.uploaded(
                Objects.requireNonNullElse(options.language(), Alphabets.languageOf(puzzle))
                        .toLowerCase(Locale.ROOT),
                Objects.requireNonNullElse(options.difficulty(), Difficulty.MEDIUM));
        return new MadeCrossword(
                add(playerId, labels, puzzle),
                layout.unplaced().stream().map(UnplacedWord::of).toList());
    }

    CrosswordView addFile(UUID playerId, Puzzle puzzle) {
        return add(playerId, Labels.uploaded(Alphabets.languageOf(puzzle), Difficulty.MEDIUM), puzzle);
    }

    /** Clues stay hidden wherever reading them would buy time off a ranked game's clock. */
    @Transactional(readOnly = true)
    CrosswordView read(UUID playerId, UUID id) {
        StoredPuzzle stored = store.find(id);
        LocalDate daily = stored.labels().dailyDate();
        List<CrosswordGame> own = games.findByCrosswordIdAndPlayerIdOrderByStartTime(id, playerId);
        boolean rankable = own.isEmpty()
                && stored.labels().origin() == Origin.GENERATED
                && (daily == null || !DailyDates.isOverEverywhere(daily, clock.instant()));
        return CrosswordView.of(stored, !rankable && own.stream().noneMatch(CrosswordGame::isPaused));
    }

    @Transactional(readOnly = true)
    Puzzle withAnswers(UUID playerId, UUID id) {
        StoredPuzzle stored = store.find(id);
        if (!store.isAuthor(playerId, id)
                && games.findByCrosswordIdAndPlayerIdOrderByStartTime(id, playerId).stream()
                        .allMatch(Game::isActive)) {
            throw Reason.ANSWERS_WITHHELD.because(
                    "The file holds the answers. Finish or end a game on this crossword first.");
        }
        return stored.puzzle();
    }

    Page<CrosswordView> uploads(UUID playerId, Paging paging) {
        return store.uploads(playerId, paging).map(stored -> CrosswordView.of(stored, true));
    }

    void delete(UUID playerId, UUID id) {
        store.withdraw(playerId, id);
    }

    @Override
    public Map<String, Object> export(UUID playerId) {
        return Map.of(
                "uploadedCrosswords",
                Page.all(paging -> store.uploads(playerId, paging)).map(stored -> exported(playerId, stored)));
    }

    private ExportedCrossword exported(UUID playerId, StoredPuzzle stored) {
        if (games.findByCrosswordIdAndPlayerIdOrderByStartTime(stored.id(), playerId).stream()
                .anyMatch(Game::isActive)) {
            return new ExportedCrossword(CrosswordView.of(stored, true), null, null);
        }
        Puzzle puzzle = stored.puzzle();
        return new ExportedCrossword(
                CrosswordView.of(stored, true),
                puzzle.solution(),
                puzzle.words().stream()
                        .map(word -> Objects.requireNonNullElse(word.hint(), ""))
                        .toList());
    }

    private CrosswordView add(UUID playerId, Labels labels, Puzzle puzzle) {
        return transaction.execute(
                status -> CrosswordView.of(store.add(players.lock(playerId).id(), labels, puzzle), true));
    }

    record MadeCrossword(@JsonUnwrapped CrosswordView crossword, List<UnplacedWord> unplaced) {}

    record UnplacedWord(String word, Unplaced.Cause reason) {

        static UnplacedWord of(Unplaced unplaced) {
            return new UnplacedWord(unplaced.entry().answer(), unplaced.cause());
        }
    }

    /** Without answers and hints while its author has a game in play on it. */
    private record ExportedCrossword(
            @JsonUnwrapped CrosswordView crossword,
            @Nullable List<List<String>> solution,
            @Nullable List<String> hints) {}
}
