package dev.gridhall.crossword;

import dev.gridhall.crossword.CrosswordGameRepository.Solves;
import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.game.GameStats;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.List;

record CrosswordStats(
        long played,
        long best,

        @Schema(description = "First solves on this server.")
        long solved,

        @Schema(description = "From easy to hard; a difficulty with no solve is left out.")
        List<SolveTimes> times)
        implements GameStats {

    static CrosswordStats of(long played, List<Solves> solves) {
        return new CrosswordStats(
                played,
                solves.stream().mapToInt(Solves::bestScore).max().orElse(0),
                solves.stream().mapToLong(Solves::count).sum(),
                solves.stream()
                        .sorted(Comparator.comparing(Solves::difficulty))
                        .map(SolveTimes::of)
                        .toList());
    }

    record SolveTimes(Difficulty difficulty, long solved, long bestSeconds, long averageSeconds) {

        static SolveTimes of(Solves solves) {
            return new SolveTimes(solves.difficulty(), solves.count(), solves.bestMillis() / 1000, (long)
                    (solves.averageMillis() / 1000));
        }
    }
}
