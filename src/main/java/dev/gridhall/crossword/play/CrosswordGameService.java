package dev.gridhall.crossword.play;

import dev.gridhall.challenge.Challenge;
import dev.gridhall.challenge.ChallengeAttempts;
import dev.gridhall.challenge.ChallengeChoice;
import dev.gridhall.challenge.Daily;
import dev.gridhall.crossword.challenge.ChallengePuzzle;
import dev.gridhall.crossword.coop.CoopMoves;
import dev.gridhall.crossword.coop.Writers;
import dev.gridhall.crossword.puzzle.Labels;
import dev.gridhall.crossword.puzzle.PuzzleStore;
import dev.gridhall.crossword.puzzle.StoredPuzzle;
import dev.gridhall.crossword.rules.CellAction;
import dev.gridhall.crossword.rules.Fill;
import dev.gridhall.crossword.rules.HintType;
import dev.gridhall.crossword.rules.Sheet;
import dev.gridhall.crossword.rules.Stopwatch;
import dev.gridhall.daily.DailyDates;
import dev.gridhall.game.Game;
import dev.gridhall.game.GameEngine;
import dev.gridhall.game.GameRef;
import dev.gridhall.game.GameService;
import dev.gridhall.game.Moved;
import dev.gridhall.game.Opening;
import dev.gridhall.game.Rule;
import dev.gridhall.game.SavedMove;
import dev.gridhall.game.Started;
import dev.gridhall.game.Status;
import dev.gridhall.game.Step;
import dev.gridhall.game.StoredGame;
import dev.gridhall.mode.ModeFilter;
import dev.gridhall.platform.Secrets;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.platform.web.StreamedPage;
import dev.gridhall.progress.EndReason;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
public class CrosswordGameService extends GameService<CrosswordState, CrosswordGameView> {
    private final CrosswordType type;
    private final CrosswordGameRepository games;
    private final PuzzleStore store;
    private final PuzzleSource source;
    private final PuzzleAccess access;
    private final CrosswordScoring scoring;
    private final CoopMoves coop;
    private final ChallengeAttempts attempts;
    private final Clock clock;

    CrosswordGameService(
            CrosswordType type,
            GameEngine engine,
            CrosswordGameRepository games,
            PuzzleStore store,
            PuzzleSource source,
            PuzzleAccess access,
            CrosswordScoring scoring,
            CoopMoves coop,
            ChallengeAttempts attempts,
            Clock clock) {
        super(type, engine);
        this.type = type;
        this.games = games;
        this.store = store;
        this.source = source;
        this.access = access;
        this.scoring = scoring;
        this.coop = coop;
        this.attempts = attempts;
        this.clock = clock;
    }

    Started<CrosswordGameView> start(KeyedRequest keyed, NewCrosswordGame request) {
        return start(keyed, request, (player, challenge) -> {
            if (challenge != null) {
                ChallengePuzzle terms = source.puzzleOf(challenge, player, request);
                StoredPuzzle stored = store.get(terms.crosswordId());
                return opening(
                        PuzzleSource.Chosen.saved(stored),
                        challenge,
                        terms.confirmWords() == null ? request.confirmWords() : terms.confirmWords(),
                        access.isRankable(player.id(), stored));
            }
            if (request.crosswordId() == null) {
                return opening(source.puzzleFor(player, request), null, request.confirmWords(), true);
            }
            PuzzleSource.Chosen chosen = access.toPlay(player.id(), request.crosswordId());
            LocalDate date = chosen.stored().labels().dailyDate();
            Daily daily =
                    date == null ? null : new Daily(DailyDates.requireBegun(date, player.dateAt(clock.instant())));
            return opening(chosen, daily, request.confirmWords(), access.isRankable(player.id(), chosen.stored()));
        });
    }

    /**
     * Imports a game saved in a browser. A save with every word solved completes at once, and importing the same save
     * again returns the existing game.
     */
    public Started<CrosswordGameView> adopt(KeyedRequest keyed, Supplier<Adopted> upload) {
        return start(keyed, ChallengeChoice.NONE, (player, none) -> {
            Adopted save = upload.get();
            Sheet sheet = save.sheet();
            PuzzleStore.Unsaved puzzle = store.prepare(player.id(), save.labels(), sheet.puzzle());
            String digest = digestOf(puzzle.stored(), sheet);
            Rule<CrosswordState> complete = (game, now) -> completed(player.id(), puzzle.stored(), game.state());
            return new Opening<>(
                    firstState(puzzle.stored(), sheet, save.elapsed()),
                    puzzle.stored().content(),
                    null,
                    false,
                    () -> puzzle.saveAsImported(digest),
                    () -> games.findImported(player.id(), digest).map(Game::read),
                    sheet.isSolved() ? complete : null);
        });
    }

    CellMoveReply play(GameRef ref, CellMove move) {
        List<Fill> fills = move.fills();
        AtomicReference<Step<CrosswordState>> lastTried = new AtomicReference<>();
        try {
            SavedMove<CrosswordState, Void> played = move(ref, (game, now) -> {
                CrosswordSnapshot before = CrosswordSnapshot.of(game, store, now);
                lastTried.set(onCells(ref.playerId(), before, move, fills));
                return Objects.requireNonNull(lastTried.get());
            });
            return CellMoveReply.of(snapshot(played, lastTried.get()), fills, played.progress());
        } catch (Refusal refusal) {
            if (refusal.reason() == Reason.GAME_ENDED && CoopMoves.anyLetter(fills)) {
                coop.creditLateLetters(type, ref.playerId(), ref.gameId());
            }
            throw refusal;
        }
    }

    /** Reads a game after refreshing its cached puzzle, so a corrected game's new version never has the old clue. */
    @Override
    public CrosswordGameView read(GameRef ref) {
        StoredGame<CrosswordState> game = find(ref);
        store.catchUp(game.state().crosswordId());
        return view(game);
    }

    /** Lists the player's games on one puzzle. As in the whole list, a puzzle that has lost its grid has none. */
    StreamedPage<CrosswordGameView> listOn(
            UUID crosswordId, PlayerId playerId, @Nullable Status status, ModeFilter modes, Paging paging) {
        modes.requireKnownTo(List.of(type));
        List<StoredGame<CrosswordState>> newestFirst = store.readOnce(crosswordId).stream()
                .filter(stored -> modes.matches(CrosswordType.modeOf(stored.labels())))
                .flatMap(stored -> games.openTo(playerId, crosswordId).stream())
                .filter(game -> status == null || game.isActive() == (status == Status.ACTIVE))
                .sorted(Comparator.comparing(game -> game.header().startTime(), Comparator.reverseOrder()))
                .toList();
        return StreamedPage.of(Page.slice(newestFirst, paging), game -> Optional.of(view(game)));
    }

    HintReply hint(GameRef ref, int wordIndex, HintType type) {
        SavedMove<CrosswordState, Void> played = move(ref, (game, now) -> {
            Sheet charged = CrosswordSnapshot.of(game, store, now).sheet().buy(wordIndex, type);
            return Step.to(game.state().movedTo(charged, now));
        });
        return new HintReply(view(played), snapshot(played).hint(wordIndex, type));
    }

    Moved<CrosswordGameView> pause(GameRef ref, @Nullable Duration shown) {
        return moved(move(ref, (game, now) -> Step.to(game.state().pausedAt(now, shown))));
    }

    Moved<CrosswordGameView> resume(GameRef ref) {
        return moved(move(ref, (game, now) -> Step.to(game.state().resumedAt(now))));
    }

    /** Reads a game with its answers for an export, which unranks the game if it is still in play. */
    public CrosswordSnapshot withAnswers(PlayerId playerId, GameId gameId) {
        Instant now = clock.instant();
        StoredGame<CrosswordState> game = type.get(playerId, gameId);
        if (!game.showsAnswers(now)) {
            game.requireOwner(playerId);
            UUID challengeId = game.header().challengeId();
            if (!game.isActive() || (challengeId != null && attempts.stillCounts(challengeId, playerId))) {
                throw Reason.ANSWERS_WITHHELD.because(
                        "An export holds the answers, which this game does not show yet.");
            }
        }
        access.withAnswers(playerId, store.get(game.state().crosswordId()));
        return CrosswordSnapshot.of(game, store, now);
    }

    private Opening<CrosswordState> opening(
            PuzzleSource.Chosen chosen,
            @Nullable Challenge challenge,
            @Nullable Boolean confirmWords,
            boolean rankable) {
        StoredPuzzle stored = chosen.stored();
        Sheet sheet = Sheet.blank(stored.puzzle())
                .confirmingWords(Objects.requireNonNullElse(
                        confirmWords, !stored.labels().isMini()));
        return new Opening<>(
                firstState(stored, sheet, Duration.ZERO),
                stored.content(),
                challenge,
                rankable,
                chosen.save(),
                Optional::empty,
                null);
    }

    private Step<CrosswordState> onCells(PlayerId playerId, CrosswordSnapshot before, CellMove move, List<Fill> fills) {
        CellAction action = move.action();
        if (!action.takesLetters() && before.game().withholdsAnswers(before.now())) {
            throw Reason.ANSWERS_WITHHELD.because(
                    "This challenge shows no answers until it closes, so nothing can be checked or revealed.");
        }
        String writers = before.game().state().writers();
        if (writers != null) {
            return coop.play(playerId, before, new Writers(writers), action, fills, move.seen());
        }
        Sheet sheet = action.applyTo(before.sheet(), fills);
        CrosswordState state = before.game().state().movedTo(sheet, before.now());
        return (sheet.isSolved() ? completed(playerId, before.stored(), state) : Step.to(state))
                .withEvent(new CellsMoved(sheet, fills, false));
    }

    private Step<CrosswordState> completed(PlayerId playerId, StoredPuzzle stored, CrosswordState state) {
        return Step.to(scoring.scored(playerId, stored, state)).ending(EndReason.COMPLETED);
    }

    /** Hashes a browser save, to detect a repeated import. The timer is left out, since it runs even without play. */
    private static String digestOf(StoredPuzzle stored, Sheet sheet) {
        CrosswordState played =
                CrosswordState.of(stored.id(), sheet, Stopwatch.runningFrom(Duration.ZERO, Instant.EPOCH));
        return Secrets.sha256(String.join(
                "\n",
                stored.fingerprint(),
                Objects.toString(stored.labels().browserId(), ""),
                played.letters(),
                played.penalties()));
    }

    private CrosswordState firstState(StoredPuzzle stored, Sheet sheet, Duration elapsed) {
        return CrosswordState.of(stored.id(), sheet, Stopwatch.runningFrom(elapsed, clock.instant()));
    }

    private CrosswordSnapshot snapshot(SavedMove<CrosswordState, ?> played) {
        return CrosswordSnapshot.of(played.game(), store, played.at());
    }

    /** Takes the sheet from the step that was saved, to spare decoding it again. A replayed move has no such step. */
    private CrosswordSnapshot snapshot(SavedMove<CrosswordState, ?> played, @Nullable Step<CrosswordState> tried) {
        CrosswordState saved = played.game().state();
        return tried != null && tried.state().equals(saved) && tried.event() instanceof CellsMoved moved
                ? new CrosswordSnapshot(played.game(), store.get(saved.crosswordId()), moved.after(), played.at())
                : snapshot(played);
    }

    public record Adopted(Labels labels, Sheet sheet, Duration elapsed) {}
}
