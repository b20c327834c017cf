package dev.gridhall.run;

import dev.gridhall.game.GameStats;
import io.swagger.v3.oas.annotations.media.Schema;

record RunStats(
        long played,

        @Schema(description = "The most floors cleared in one run.")
        long best,

        @Schema(description = "The deepest floor entered.") int deepestFloor,

        @Schema(description = "The most gold earned in one run.")
        int bestGold,

        long totalGold)
        implements GameStats {}
