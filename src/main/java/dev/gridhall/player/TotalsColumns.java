package dev.gridhall.player;

import dev.gridhall.player.rules.Totals;
import jakarta.persistence.Embeddable;

@Embeddable
record TotalsColumns(
        long points,
        int totalSolved,
        int perfectGames,
        int timedSolves,
        long totalSeconds,
        long verifiedPoints,
        int minisSolved,
        int minisPerfect,
        long minisSeconds) {

    static TotalsColumns of(Totals totals) {
        return new TotalsColumns(
                totals.points(),
                totals.totalSolved(),
                totals.perfectGames(),
                totals.timedSolves(),
                totals.totalSeconds(),
                totals.verifiedPoints(),
                totals.minis().solved(),
                totals.minis().perfect(),
                totals.minis().seconds());
    }

    Totals read() {
        return new Totals(
                points,
                totalSolved,
                perfectGames,
                timedSolves,
                totalSeconds,
                verifiedPoints,
                new Totals.MiniSolves(minisSolved, minisPerfect, minisSeconds));
    }
}
