package dev.gridhall.hurdle;

import dev.gridhall.game.Game;
import dev.gridhall.game.Opening;
import dev.gridhall.hurdle.rules.Audit;
import dev.gridhall.hurdle.rules.Chain;
import dev.gridhall.hurdle.rules.Lexicon;
import dev.gridhall.hurdle.rules.Turn;
import jakarta.persistence.Entity;
import java.time.Instant;

@Entity
class HurdleSession extends Game {

    private long seed;
    private boolean hardMode;
    private int hurdleNumber;
    private int completedCount;
    private long totalScore;
    private String target;
    private String guesses;

    protected HurdleSession() {}

    HurdleSession(Opening opening, Chain chain) {
        super(opening);
        store(chain);
    }

    Turn guess(String word, Lexicon lexicon, Instant now) {
        Turn turn = chain().guess(word, lexicon, now);
        store(turn.chain());
        return turn;
    }

    void repair(Audit audit) {
        if (audit.beyondRepair() || !audit.chain().equals(chain())) {
            store(audit.chain());
            nextVersion();
        }
    }

    Chain chain() {
        return new Chain(
                seed,
                hardMode,
                hurdleNumber,
                completedCount,
                totalScore,
                target,
                guesses.lines().toList());
    }

    private void store(Chain chain) {
        seed = chain.seed();
        hardMode = chain.hardMode();
        hurdleNumber = chain.hurdleNumber();
        completedCount = chain.completedCount();
        totalScore = chain.totalScore();
        target = chain.target();
        guesses = String.join("\n", chain.guesses());
    }
}
