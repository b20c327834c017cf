package dev.gridhall.crossword.browser;

import dev.gridhall.crossword.browser.ImportedProfile.NotKept;
import dev.gridhall.crossword.browser.ImportedProfile.Receipt;
import dev.gridhall.crossword.generate.bank.Category;
import dev.gridhall.crossword.generate.bank.WordBanks;
import dev.gridhall.crossword.play.CrosswordGameService;
import dev.gridhall.crossword.play.CrosswordGameView;
import dev.gridhall.crossword.play.CrosswordSnapshot;
import dev.gridhall.crossword.play.CrosswordType;
import dev.gridhall.crossword.puzzle.Labels;
import dev.gridhall.crossword.puzzle.Origin;
import dev.gridhall.crossword.puzzle.StoredPuzzle;
import dev.gridhall.crossword.puzzle.Style;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Sheet;
import dev.gridhall.crossword.solved.CrosswordDetails;
import dev.gridhall.crossword.solved.SolvedCrosswords;
import dev.gridhall.crossword.solved.SolvedWords;
import dev.gridhall.crossword.solved.Theme;
import dev.gridhall.game.Started;
import dev.gridhall.language.Language;
import dev.gridhall.platform.EnumNames;
import dev.gridhall.platform.database.Writes;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.retry.Retries;
import dev.gridhall.player.PlayerJob;
import dev.gridhall.player.PlayerJobs;
import dev.gridhall.player.Players;
import dev.gridhall.player.ProfileService;
import dev.gridhall.player.rules.Streak;
import dev.gridhall.player.rules.Totals;
import dev.gridhall.progress.BrowserImports;
import dev.gridhall.progress.Earnings;
import dev.gridhall.progress.ImportedProgress;
import dev.gridhall.progress.Outcome;
import java.time.Clock;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/** Moves a player's data between a browser's localStorage and this server. */
@Service
class BrowserService implements PlayerJob.Finisher {

    /** The nearest category for each of the browser's names that no clue bank has. */
    private static final Map<String, String> NEAREST_CATEGORIES = Map.of(
            "Советское кино", "film",
            "Классическая литература", "literature",
            "Классическая музыка", "music",
            "История СССР/России", "history",
            "Садоводство и огородничество", "gardening",
            "Живопись и скульптура", "art");

    private final CrosswordGameService games;
    private final ProfileService profiles;
    private final Players players;
    private final SolvedCrosswords solvedCrosswords;
    private final SolvedWords solvedWords;
    private final WordBanks banks;
    private final Retries retries;
    private final Writes writes;
    private final Clock clock;
    private final PlayerJobs jobs;
    private final BrowserImports imports;

    BrowserService(
            CrosswordGameService games,
            ProfileService profiles,
            Players players,
            SolvedCrosswords solvedCrosswords,
            SolvedWords solvedWords,
            WordBanks banks,
            Retries retries,
            Writes writes,
            Clock clock,
            PlayerJobs jobs,
            BrowserImports imports) {
        this.games = games;
        this.profiles = profiles;
        this.players = players;
        this.solvedCrosswords = solvedCrosswords;
        this.solvedWords = solvedWords;
        this.banks = banks;
        this.retries = retries;
        this.writes = writes;
        this.clock = clock;
        this.jobs = jobs;
        this.imports = imports;
    }

    Started<CrosswordGameView> importGame(KeyedRequest keyed, Supplier<BrowserGame> save) {
        return games.adopt(keyed, () -> adopted(save.get()));
    }

    private CrosswordGameService.Adopted adopted(BrowserGame save) {
        Labels labels = new Labels(
                Origin.UPLOADED,
                Language.of("en", save.puzzle().letters()).tag(),
                save.category() == null ? null : categoryId(save.category()),
                save.difficulty(),
                null,
                save.browserId(),
                Style.THEMED);
        Puzzle puzzle = save.puzzle().credited(Credits.titled(save.category()));
        return new CrosswordGameService.Adopted(
                labels, new Sheet(puzzle, save.letters(), save.penalties()), Duration.ofSeconds(save.timerSeconds()));
    }

    BrowserSave exportGame(PlayerId playerId, GameId gameId) {
        CrosswordSnapshot snapshot = games.withAnswers(playerId, gameId);
        StoredPuzzle stored = snapshot.stored();
        Labels labels = stored.labels();
        return BrowserSaves.write(new BrowserGame(
                Objects.requireNonNullElse(labels.browserId(), stored.id().toString()),
                stored.puzzle(),
                labels.difficulty(),
                labels.category() == null ? null : categoryName(labels.language(), labels.category()),
                snapshot.sheet().inkedLetters(),
                snapshot.timer(),
                snapshot.sheet().penalties(),
                snapshot.game().state().savedAt()));
    }

    ZonedDateTime localTime(PlayerId playerId) {
        return clock.instant().atZone(players.zoneOf(playerId));
    }

    /** Imports a browser's profile. A retry with the same idempotency key changes nothing. */
    ImportedProfile importProfile(KeyedRequest keyed, Supplier<BrowserProfile> upload) {
        PlayerId playerId = keyed.playerId();
        Supplier<Receipt> work = () -> {
            BrowserProfile browser = upload.get();
            // These two take long for a large profile, so they are worked out before the transaction begins.
            Map<Theme, List<String>> words = solvedWordsOf(browser);
            ImportedProgress progress = progressOf(browser);
            List<NotKept> notKept = new ArrayList<>();
            jobs.run(
                    new PlayerJob(playerId, PlayerJob.Stage.IMPORTING, null),
                    () -> players.get(playerId).requireNoBrowserProfile(),
                    () -> {
                        solvedCrosswords.addFromBrowser(playerId, browser.solvedCrosswordIds());
                        words.forEach((theme, solved) -> solvedWords.add(playerId, theme, solved, true));
                        imports.add(playerId, progress);
                        profiles.addImportedPreferences(
                                playerId,
                                browser.username(),
                                browser.categories().stream()
                                        .map(this::bankId)
                                        .flatMap(Optional::stream)
                                        .toList(),
                                browser.defaultDifficulty() == null ? null : EnumNames.of(browser.defaultDifficulty()));
                        notKept.addAll(notKept(playerId, browser));
                        writes.insert(retries.record(keyed, new Receipt(notKept)));
                    });
            return new Receipt(notKept);
        };
        Receipt receipt = retries.once(keyed, work, Receipt.class);
        return new ImportedProfile(profiles.read(playerId), receipt.notKept());
    }

    private List<NotKept> notKept(PlayerId playerId, BrowserProfile browser) {
        List<NotKept> notKept = new ArrayList<>();
        if (browser.username() != null
                && !browser.username().equals(players.get(playerId).displayName())) {
            notKept.add(new NotKept("username", browser.username()));
        }
        browser.categories().stream()
                .distinct()
                .filter(name -> bankId(name).isEmpty())
                .forEach(name -> notKept.add(new NotKept("selectedCategories", name)));
        browser.unknownFields().forEach(field -> notKept.add(new NotKept(field, null)));
        return notKept;
    }

    @Override
    public boolean takes(PlayerJob.Stage stage) {
        return stage == PlayerJob.Stage.IMPORTING;
    }

    /**
     * Undoes an interrupted profile import, since its client has had no reply and still holds the profile. The solved
     * words and played days that were added stay: they earn no points, and adding them again changes nothing.
     */
    @Override
    public void finish(PlayerJob job) {
        imports.drop(job.playerId());
        solvedCrosswords.forgetFromBrowser(job.playerId());
    }

    /** The browser does not say which language a word was solved in; its letters do. */
    private Map<Theme, List<String>> solvedWordsOf(BrowserProfile browser) {
        Map<Theme, List<String>> byTheme = new LinkedHashMap<>();
        browser.solvedWordsByCategory().forEach((name, words) -> {
            String category = categoryId(name);
            for (String word : words) {
                Theme theme = new Theme(Language.of("en", word).tag(), category);
                byTheme.computeIfAbsent(theme, absent -> new ArrayList<>()).add(word);
            }
        });
        return byTheme;
    }

    private ImportedProgress progressOf(BrowserProfile browser) {
        BrowserProfile.Stats stats = browser.stats();
        return new ImportedProgress(
                Totals.of(stats.points(), stats.totalSolved(), stats.perfectGames(), stats.averageTime()),
                stats.lastPlayed() == null || stats.streak() == 0
                        ? null
                        : Streak.endingAt(stats.lastPlayed(), stats.streak()),
                stats.maxStreak(),
                browser.history().stream().map(this::resultOf).toList());
    }

    private ImportedProgress.ImportedResult resultOf(BrowserProfile.Solve solve) {
        CrosswordDetails details = new CrosswordDetails(
                solve.crosswordId(),
                solve.title(),
                solve.category() == null ? null : categoryId(solve.category()),
                solve.difficulty(),
                Style.THEMED,
                solve.wordsSolved(),
                solve.hintsUsed(),
                solve.lettersRevealed(),
                null,
                null,
                solve.wordsWithoutHints(),
                false,
                null);
        Earnings earnings = new Earnings(solve.score(), 0, true, details.wasPerfect());
        return new ImportedProgress.ImportedResult(
                CrosswordType.modeOf(null, Style.THEMED),
                new Outcome(solve.score(), solve.timeSeconds(), earnings, details),
                solve.date().toInstant());
    }

    /** Maps a browser's category name to a clue bank's id, or keeps the name if this server has no such bank. */
    private String categoryId(String name) {
        return bankId(name).orElse(name);
    }

    private Optional<String> bankId(String name) {
        return banks.categoryId(name).or(() -> Optional.ofNullable(NEAREST_CATEGORIES.get(name)));
    }

    private String categoryName(String language, String id) {
        return banks.find(language, id).map(Category::name).orElse(id);
    }
}
