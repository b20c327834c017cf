package dev.gridhall.crossword.play;

import dev.gridhall.crossword.puzzle.Labels;
import dev.gridhall.crossword.puzzle.StoredPuzzle;
import dev.gridhall.crossword.puzzle.Style;
import dev.gridhall.crossword.rules.HintType;
import dev.gridhall.crossword.rules.Score;
import dev.gridhall.crossword.rules.Sheet;
import dev.gridhall.crossword.solved.CrosswordDetails;
import dev.gridhall.crossword.solved.SolvedCrosswords;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.Players;
import dev.gridhall.player.rules.Totals;
import dev.gridhall.progress.Details;
import dev.gridhall.progress.Earnings;
import dev.gridhall.progress.Outcome;
import dev.gridhall.progress.Standing;
import org.springframework.stereotype.Component;

/** Scores a solved crossword, using the player's speed and accuracy and whether they have solved it before. */
@Component
public class CrosswordScoring {

    private final Players players;
    private final SolvedCrosswords solvedCrosswords;

    CrosswordScoring(Players players, SolvedCrosswords solvedCrosswords) {
        this.players = players;
        this.solvedCrosswords = solvedCrosswords;
    }

    CrosswordState scored(PlayerId playerId, StoredPuzzle stored, CrosswordState state) {
        Sheet sheet = state.sheet(stored.puzzle());
        Labels labels = stored.labels();
        boolean replay = solvedCrosswords.contains(playerId, stored);
        Totals thisSolve = new Earnings(0, 0, !replay, sheet.isPerfect())
                .asTotals(
                        CrosswordType.modeOf(labels),
                        state.stopwatch().counted().toSeconds(),
                        true,
                        false);
        Totals all = players.get(playerId).totals().plus(thisSolve);
        Totals totals = labels.isMini() ? all.inMinis() : all;
        return state.scored(
                Score.of(labels.difficulty(), sheet.percentsLost(), totals.speed(), totals.accuracy()), replay);
    }

    /** Builds a solved game's outcome. A replay or a co-op game earns no points. */
    static Outcome outcomeOf(Completion completion, Style style, boolean shared) {
        CrosswordDetails details = CrosswordDetails.of(completion, style, shared);
        Earnings earnings = shared || completion.replay()
                ? Earnings.NONE
                : new Earnings(completion.score(), completion.parts().rankedPoints(), true, completion.perfectGame());
        return new Outcome(earnings.points(), completion.timeSeconds(), earnings, details);
    }

    static Standing standingOf(CrosswordSnapshot ended) {
        Completion completion = ended.completion();
        Sheet sheet = ended.sheet();
        long seconds = ended.game().rankedSeconds();
        DailySolve details = new DailySolve(
                seconds,
                sheet.hintsBought(HintType.TEXT),
                sheet.hintsBought(HintType.LETTERS),
                sheet.cellsRevealed(),
                sheet.checkedWordIndexes().size());
        return new Standing(completion == null ? 0 : completion.parts().rankedPoints(), -seconds, true, details);
    }

    /** What a row of a daily board or of a challenge's results shows beside its score. */
    record DailySolve(long timeSeconds, int hintsUsed, int lettersRevealed, int cellsRevealed, int wordsChecked)
            implements Details {}
}
