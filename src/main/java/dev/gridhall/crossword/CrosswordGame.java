package dev.gridhall.crossword;

import dev.gridhall.crossword.rules.Fill;
import dev.gridhall.crossword.rules.HintType;
import dev.gridhall.crossword.rules.Penalty;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Score;
import dev.gridhall.crossword.rules.Sheet;
import dev.gridhall.crossword.rules.Stopwatch;
import dev.gridhall.game.Game;
import dev.gridhall.game.Opening;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@Entity
class CrosswordGame extends Game {

    /** A word's penalty is stored as its index in this list. */
    private static final List<Penalty> PENALTY_CODES =
            List.of(Penalty.NONE, new Penalty(true, false), new Penalty(false, true), new Penalty(true, true));

    @Column(updatable = false)
    private UUID crosswordId;

    /** Row by row, joined by spaces. */
    private String letters;

    private String penalties;
    private long elapsedMillis;
    private boolean paused;
    private Instant savedAt;

    // Set when the game is solved.
    private @Nullable Integer score;
    private double speed;
    private double accuracy;
    private boolean replay;

    protected CrosswordGame() {}

    CrosswordGame(Opening opening, UUID crosswordId, Sheet sheet, Duration elapsed) {
        super(opening);
        this.crosswordId = crosswordId;
        store(sheet);
        store(Stopwatch.runningFrom(elapsed, opening.now()));
    }

    Sheet fill(Puzzle puzzle, List<Fill> fills, Instant now) {
        Sheet sheet = sheet(puzzle).fill(fills);
        store(sheet);
        resume(now);
        return sheet;
    }

    String buyHint(Puzzle puzzle, int wordIndex, HintType type, Instant now) {
        Sheet sheet = sheet(puzzle).buy(wordIndex, type);
        store(sheet);
        resume(now);
        return hint(sheet, wordIndex, type);
    }

    void pause(Instant now) {
        store(stopwatch().pausedAt(now));
    }

    void resume(Instant now) {
        store(stopwatch().movedAt(now));
    }

    /** The answers are about to leave the server. */
    void expose() {
        if (isActive() && header().ranked()) {
            giveUpRanking();
            nextVersion();
        }
    }

    /** A puzzle that was solved before is scored, but counts for nothing. */
    void award(Score earned, boolean solvedBefore) {
        score = earned.total();
        speed = earned.speed();
        accuracy = earned.accuracy();
        replay = solvedBefore;
        if (solvedBefore) {
            giveUpRanking();
        }
    }

    UUID crosswordId() {
        return crosswordId;
    }

    Sheet sheet(Puzzle puzzle) {
        List<Penalty> bought = penalties
                .chars()
                .mapToObj(code -> PENALTY_CODES.get(code - '0'))
                .toList();
        return new Sheet(puzzle, List.of(letters.split(" ", -1)), bought);
    }

    String hint(Sheet sheet, int wordIndex, HintType type) {
        return sheet.hint(wordIndex, type, id().getLeastSignificantBits());
    }

    long timerAt(Instant now) {
        return (isActive() ? stopwatch().elapsedAt(now) : stopwatch().counted()).toSeconds();
    }

    boolean isPaused() {
        return paused;
    }

    Instant savedAt() {
        return savedAt;
    }

    /** Null unless the game was solved. */
    @Nullable
    Award award() {
        return score == null ? null : new Award(score, speed, accuracy, replay);
    }

    private Stopwatch stopwatch() {
        return new Stopwatch(Duration.ofMillis(elapsedMillis), savedAt, paused);
    }

    private void store(Sheet sheet) {
        letters = String.join(" ", sheet.letters());
        penalties = sheet.penalties().stream()
                .map(penalty -> Integer.toString(PENALTY_CODES.indexOf(penalty)))
                .collect(Collectors.joining());
    }

    private void store(Stopwatch stopwatch) {
        elapsedMillis = stopwatch.counted().toMillis();
        savedAt = stopwatch.lastMove();
        paused = stopwatch.paused();
    }

    record Award(int score, double speed, double accuracy, boolean replay) {}
}
