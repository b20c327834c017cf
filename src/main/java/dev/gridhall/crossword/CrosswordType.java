package dev.gridhall.crossword;

import dev.gridhall.challenge.DailyState;
import dev.gridhall.crossword.bank.WordBanks;
import dev.gridhall.crossword.coop.Seat;
import dev.gridhall.crossword.coop.Seats;
import dev.gridhall.crossword.coop.Writers;
import dev.gridhall.crossword.store.PuzzleStore;
import dev.gridhall.game.GameTable;
import dev.gridhall.game.GameType;
import dev.gridhall.game.Saved;
import dev.gridhall.game.Step;
import dev.gridhall.platform.web.Include;
import dev.gridhall.player.Details;
import dev.gridhall.player.EndReason;
import dev.gridhall.player.History;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class CrosswordType implements GameType<CrosswordState, CrosswordGameView> {
    static final String NAME = "crossword";

    private final CrosswordGameRepository games;
    private final GameTable<CrosswordGame, CrosswordState> table;
    private final PuzzleStore store;
    private final WordBanks banks;
    private final History history;
    private final Seats seats;

    CrosswordType(CrosswordGameRepository games, PuzzleStore store, WordBanks banks, History history, Seats seats) {
        this.games = games;
        this.table = new GameTable<>(games, CrosswordGame::new);
        this.store = store;
        this.banks = banks;
        this.history = history;
        this.seats = seats;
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
    public CrosswordGameView view(Saved<CrosswordState> game, Instant now) {
        Solving solving = Solving.of(game, store, now);
        String writers = game.state().writers();
        return CrosswordGameView.of(
                solving,
                writers == null
                        ? null
                        : CoopView.of(
                                seats.in(game.id()),
                                new Writers(writers),
                                solving.stored().puzzle()));
    }

    @Override
    public boolean isShared(CrosswordState state) {
        return state.writers() != null;
    }

    @Override
    public List<UUID> playersSharing(UUID gameId) {
        return seats.in(gameId).stream().map(Seat::playerId).toList();
    }

    @Override
    public boolean isOpenTo(UUID playerId, Saved<CrosswordState> game) {
        return game.ownerId().equals(playerId) || (isShared(game.state()) && seats.isPresent(game.id(), playerId));
    }

    @Override
    public Details detailsWithoutResult(Saved<CrosswordState> game, Instant now) {
        return CrosswordScoring.DailySolve.of(
                game.secondsAt(now), Solving.of(game, store, now).sheet());
    }

    /** Giving up leaves no result. It brings the timer up to date, and lifts a pause so that the clues show. */
    @Override
    public Step<CrosswordState, Void> stop(Saved<CrosswordState> game, Instant now) {
        return Step.to(game.state().resumedAt(now)).ending(EndReason.MANUAL_STOP, null);
    }

    @Override
    public CrosswordStats stats(UUID playerId) {
        return CrosswordStats.of(
                games.countByPlayerIdAndEndTimeIsNotNullAndStateWritersIsNull(playerId) + seats.countEnded(playerId),
                games.solves(playerId),
                history.imported(playerId, NAME, CrosswordDetails.class));
    }

    @Override
    public List<Saved<CrosswordState>> attemptsAt(UUID playerId, CrosswordState state, @Nullable LocalDate daily) {
        return games.onPuzzle(playerId, state.crosswordId());
    }

    @Override
    public ReplyTypes replyTypes() {
        return new ReplyTypes(CrosswordStats.class, CrosswordDetails.class, CrosswordScoring.DailySolve.class);
    }

    @Override
    public boolean hasDailyPerLanguage() {
        return true;
    }

    @Override
    public List<DailyState> dailies(UUID playerId, LocalDate date, Include include) {
        Map<String, List<Saved<CrosswordState>>> attempts = table.dailyAttempts(playerId, date).stream()
                .collect(Collectors.groupingBy(
                        game -> store.get(game.state().crosswordId()).labels().language()));
        return banks.languages().stream()
                .map(language -> dailyState(language, attempts.getOrDefault(language, List.of())))
                .toList();
    }
}
