package dev.gridhall.crossword.play;

import dev.gridhall.crossword.coop.CoopMoves;
import dev.gridhall.crossword.coop.CoopView;
import dev.gridhall.crossword.coop.Seat;
import dev.gridhall.crossword.coop.Seats;
import dev.gridhall.crossword.coop.Writers;
import dev.gridhall.crossword.generate.bank.WordBanks;
import dev.gridhall.crossword.generate.mini.Lexicons;
import dev.gridhall.crossword.puzzle.Labels;
import dev.gridhall.crossword.puzzle.PuzzleStore;
import dev.gridhall.crossword.puzzle.Style;
import dev.gridhall.crossword.solved.CrosswordDetails;
import dev.gridhall.crossword.solved.CrosswordStatistics;
import dev.gridhall.crossword.solved.CrosswordStats;
import dev.gridhall.crossword.solved.SolvedPuzzles;
import dev.gridhall.game.GameTable;
import dev.gridhall.game.GameType;
import dev.gridhall.game.Step;
import dev.gridhall.game.StoredGame;
import dev.gridhall.mode.Mode;
import dev.gridhall.mode.ModeFilter;
import dev.gridhall.platform.EnumNames;
import dev.gridhall.platform.SiteProperties;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.KnownThemes;
import dev.gridhall.progress.EndReason;
import dev.gridhall.progress.Outcome;
import dev.gridhall.progress.Standing;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
public class CrosswordType implements GameType<CrosswordState, CrosswordGameView> {
    public static final String NAME = "crossword";

    private final GameTable<CrosswordGame, CrosswordState> table;
    private final PuzzleStore store;
    private final WordBanks banks;
    private final Lexicons lexicons;
    private final KnownThemes knownThemes;
    private final Seats seats;
    private final CrosswordStatistics statistics;
    private final SolvedPuzzles solved;
    private final CoopMoves coop;
    private final SiteProperties site;

    CrosswordType(
            CrosswordGameRepository games,
            PuzzleStore store,
            WordBanks banks,
            Lexicons lexicons,
            KnownThemes knownThemes,
            Seats seats,
            CrosswordStatistics statistics,
            SolvedPuzzles solved,
            CoopMoves coop,
            SiteProperties site) {
        this.table = new GameTable<>(games, CrosswordGame::new);
        this.store = store;
        this.banks = banks;
        this.lexicons = lexicons;
        this.knownThemes = knownThemes;
        this.seats = seats;
        this.statistics = statistics;
        this.solved = solved;
        this.coop = coop;
        this.site = site;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public GameTable<?, CrosswordState> table() {
        return table;
    }

    @Override
    public CrosswordGameView view(StoredGame<CrosswordState> game, Instant now) {
        CrosswordSnapshot snapshot = CrosswordSnapshot.of(game, store, now);
        String writers = game.state().writers();
        return CrosswordGameView.of(
                snapshot,
                writers == null
                        ? null
                        : CoopView.of(
                                seats.shownIn(game.id()),
                                new Writers(writers),
                                snapshot.stored().puzzle()),
                site.name());
    }

    @Override
    public boolean isShared(CrosswordState state) {
        return state.writers() != null;
    }

    @Override
    public List<PlayerId> playersSharing(GameId gameId) {
        return seats.in(gameId).stream().map(Seat::playerId).toList();
    }

    @Override
    public boolean isOpenTo(PlayerId playerId, StoredGame<CrosswordState> game) {
        return game.ownerId().equals(playerId) || (isShared(game.state()) && seats.isPresent(game.id(), playerId));
    }

    @Override
    public Optional<Outcome> outcomeOf(StoredGame<CrosswordState> ended) {
        CrosswordSnapshot snapshot =
                CrosswordSnapshot.of(ended, store, ended.state().savedAt());
        return Optional.ofNullable(snapshot.completion())
                .map(completion -> CrosswordScoring.outcomeOf(
                        completion, snapshot.stored().labels().style(), isShared(ended.state())));
    }

    @Override
    public Standing standingOf(StoredGame<CrosswordState> ended) {
        return CrosswordScoring.standingOf(
                CrosswordSnapshot.of(ended, store, ended.state().savedAt()));
    }

    @Override
    public boolean hasShownAnswers(CrosswordState state) {
        return state.hasShownAnswers();
    }

    @Override
    public boolean hasEffects(Step<CrosswordState> step) {
        return step.event() instanceof CellsMoved moved && moved.firstLetter();
    }

    @Override
    public void saveEffects(
            Step<CrosswordState> step, StoredGame<CrosswordState> after, PlayerId moverId, Instant now) {
        CrosswordState state = after.state();
        if (hasEffects(step)) {
            coop.noteWriter(after.id(), moverId);
        }
        if (state.score() != null && isShared(state)) {
            coop.recordForOthers(this, after, moverId);
        } else if (state.score() != null && !state.replay()) {
            solved.add(moverId, store.get(state.crosswordId()));
        }
    }

    @Override
    public @Nullable Record newsOf(Step<CrosswordState> step) {
        return step.event() instanceof CellsMoved moved ? WrittenCells.of(moved.after(), moved.fills()) : null;
    }

    /** Giving up leaves no result. It brings the timer up to date, and lifts a pause so that the clues show. */
    @Override
    public Step<CrosswordState> stop(StoredGame<CrosswordState> game, Instant now) {
        return Step.to(game.state().resumedAt(now)).ending(EndReason.MANUAL_STOP);
    }

    @Override
    public List<String> shareGridOf(StoredGame<CrosswordState> ended, Instant now) {
        return CrosswordSnapshot.of(ended, store, now).shareGrid();
    }

    @Override
    public Optional<UUID> publicPuzzleOf(CrosswordState state) {
        return Optional.of(state.crosswordId()).filter(id -> store.isPublic(store.get(id)));
    }

    @Override
    public CrosswordStats stats(PlayerId playerId) {
        return statistics.of(playerId);
    }

    /** Two uploads of one grid have the same answers, but each has clues of its own. */
    @Override
    public boolean isSameGame(CrosswordState one, CrosswordState other) {
        return one.crosswordId().equals(other.crosswordId());
    }

    @Override
    public ReplyTypes replyTypes() {
        return new ReplyTypes(CrosswordStats.class, CrosswordDetails.class, CrosswordScoring.DailySolve.class);
    }

    @Override
    public Mode modeFor(ModeFilter asked, String playersLanguage) {
        String language = asked.requireKnownTo(List.of(this)).language();
        return EnumNames.of(Style.MINI).equals(asked.style())
                ? modeOf(lexicons.language(language, playersLanguage), Style.MINI)
                : modeOf(language == null ? playersLanguage : knownThemes.language(language), Style.THEMED);
    }

    @Override
    public String boardOf(Mode mode) {
        return new Mode(NAME, null, mode.style(), null).key();
    }

    @Override
    public List<Mode> modes() {
        return Stream.concat(modes(Style.THEMED), modes(Style.MINI)).toList();
    }

    @Override
    public Mode modeOf(CrosswordState state) {
        return modeOf(store.get(state.crosswordId()).labels());
    }

    public static Mode modeOf(Labels labels) {
        return modeOf(labels.language(), labels.style());
    }

    public static Mode modeOf(@Nullable String language, Style style) {
        return new Mode(NAME, language, EnumNames.of(style), null);
    }

    private Stream<Mode> modes(Style style) {
        Set<String> languages = style == Style.MINI ? lexicons.languages() : banks.languages();
        return languages.stream().map(language -> modeOf(language, style));
    }
}
