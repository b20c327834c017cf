package dev.gridhall.hurdle;

import dev.gridhall.hurdle.rules.CompletedHurdle;
import dev.gridhall.hurdle.rules.Guess;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import java.util.stream.Collectors;

/** A completed hurdle is a row of its own, so that a guess costs the same however long the chain is. */
@Entity
@SuppressWarnings("UnusedVariable") // Some columns are only read by queries.
class SolvedHurdle {

    @Id
    @GeneratedValue
    private UUID id;

    private UUID sessionId;
    private int hurdleNumber;
    private String targetWord;
    private String guesses;
    private int guessCount;
    private Instant completedAt;

    protected SolvedHurdle() {}

    SolvedHurdle(UUID sessionId, CompletedHurdle hurdle) {
        this.sessionId = sessionId;
        this.hurdleNumber = hurdle.hurdleNumber();
        this.targetWord = hurdle.targetWord();
        this.guesses = hurdle.guesses().stream().map(Guess::word).collect(Collectors.joining("\n"));
        this.guessCount = hurdle.guessCount();
        this.completedAt = hurdle.completedAt();
    }

    CompletedHurdle read() {
        return CompletedHurdle.of(hurdleNumber, targetWord, guesses.lines().toList(), completedAt);
    }
}
