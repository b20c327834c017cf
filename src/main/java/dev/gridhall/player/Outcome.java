package dev.gridhall.player;

import dev.gridhall.player.rules.Totals;

/**
 * How a game went, in the terms that every game shares.
 *
 * @param earned what it adds to the player's points and level
 */
public record Outcome(long score, long timeSeconds, Totals earned, Details details, Standing standing) {

    /** For a game that pays no points toward the level, and ranks a player by their best. */
    public static Outcome unpaid(long score, long tiebreak, long timeSeconds, Details details) {
        return new Outcome(
                score, timeSeconds, Totals.NONE, details, new Standing(score, tiebreak, false, null, details));
    }
}
