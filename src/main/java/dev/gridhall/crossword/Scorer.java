package dev.gridhall.crossword;

import dev.gridhall.crossword.rules.Score;
import dev.gridhall.crossword.rules.Sheet;
import dev.gridhall.crossword.store.Labels;
import dev.gridhall.crossword.store.StoredPuzzle;
import dev.gridhall.crossword.theme.SolvedCrosswords;
import dev.gridhall.crossword.theme.SolvedWords;
import dev.gridhall.crossword.theme.Theme;
import dev.gridhall.player.Details;
import dev.gridhall.player.Outcome;
import dev.gridhall.player.Player;
import dev.gridhall.player.Standing;
import dev.gridhall.player.rules.Totals;
import java.time.Instant;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Scores a solved game and enters it in the player's solved words and crosswords. */
@Component
class Scorer {

    private final SolvedCrosswords solvedCrosswords;
    private final SolvedWords solvedWords;

    Scorer(SolvedCrosswords solvedCrosswords, SolvedWords solvedWords) {
        this.solvedCrosswords = solvedCrosswords;
        this.solvedWords = solvedWords;
    }

    boolean hasSolved(Player player, StoredPuzzle stored) {
        return solvedCrosswords.contains(player.id(), stored);
    }

    Outcome settle(CrosswordGame game, StoredPuzzle stored, Player player, Instant now) {
        Sheet sheet = game.sheet(stored.puzzle());
        Labels labels = stored.labels();
        long seconds = game.timerAt(now);
        boolean replay = hasSolved(player, stored);

        Totals counted = replay ? Totals.NONE : Totals.ofSolve(seconds, sheet.isPerfect());
        Totals form = player.totals().plus(counted);
        Score score = Score.of(labels.difficulty(), sheet.penalties(), form.speed(), form.accuracy());
        game.award(score, replay);
        Completion completion = Completion.of(stored, sheet, seconds, Objects.requireNonNull(game.award()));

        if (!replay) {
            solvedCrosswords.add(player.id(), stored);
            if (labels.category() != null) {
                solvedWords.add(player.id(), new Theme(labels.language(), labels.category()), completion.solvedWords());
            }
        }
        // Pauses count on the daily board, or one could solve it on paper.
        DailySolve daily = new DailySolve(game.wallSeconds(), completion.hintsUsed(), completion.lettersRevealed());
        return new Outcome(
                replay ? 0 : score.total(),
                seconds,
                replay ? Totals.NONE : counted.plus(Totals.ofPoints(score.total())),
                CrosswordDetails.of(completion),
                new Standing(score.leaderboardPoints(), -daily.timeSeconds(), true, labels.language(), daily));
    }

    /** A row's marks on the daily board. */
    record DailySolve(long timeSeconds, int hintsUsed, int lettersRevealed) implements Details {}
}
