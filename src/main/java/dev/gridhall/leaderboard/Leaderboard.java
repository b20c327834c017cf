package dev.gridhall.leaderboard;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.progress.Details;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

record Leaderboard(
        List<LeaderboardRow> items,
        @Nullable String nextCursor,

        @Schema(description = "The caller's own row; null if they are not on this board.") @Nullable
        LeaderboardRow me) {

    record LeaderboardRow(
            long rank,
            PlayerId playerId,
            String displayName,

            @Schema(description = "Leaderboard points, floors cleared or the hurdle total.")
            long score,

            @Schema(implementation = Details.class) @JsonRawValue
            String details) {}
}
