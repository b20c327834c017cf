package dev.gridhall.player;

import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.rules.LevelTitle;
import dev.gridhall.player.rules.Milestones;
import dev.gridhall.player.rules.Totals;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public record Profile(
        PlayerId id,

        @Schema(description = "Null until the player chooses one.") @Nullable
        String username,

        @Schema(description = "True until the player has a password or a sign-in provider.")
        boolean guest,

        @Schema(description = "Whether merging this player into an account would bring anything at all.")
        boolean hasProgress,

        @Schema(description = "Whether this guest has a code that signs them in on any device.")
        boolean hasSignInCode,

        String displayName,
        String timeZone,
        String language,

        @Schema(description = "Category ids. New crosswords come from these unless a category is asked for.")
        List<String> selectedCategories,

        @Schema(allowableValues = {"easy", "medium", "hard"})
        String defaultDifficulty,

        @Schema(description = "Whatever a front end has stored here; `{}` at first.")
        Map<String, Object> clientData,

        @Schema(description = "Off the public boards, but on their groups'.")
        boolean hiddenFromBoards,

        ProfileStats stats,
        boolean profileImported,
        Instant createdAt,

        @Schema(description = "When the player last signed in or refreshed their tokens.")
        Instant lastSeenAt) {

    static Profile of(Player player, boolean hasProgress, Instant now) {
        return new Profile(
                player.id(),
                player.username(),
                player.isGuest(),
                hasProgress,
                player.hasSignInCode(),
                player.displayName(),
                player.timeZone().getId(),
                player.language(),
                player.selectedCategories(),
                player.defaultDifficulty(),
                ClientData.read(player.clientData()),
                player.hiddenFromBoards(),
                ProfileStats.of(player, now),
                player.profileImported(),
                player.createdAt(),
                player.lastSeenAt());
    }

    public record MiniFigures(
            int totalSolved,

            @Schema(description = "Seconds a Mini; 0 before the first.")
            long averageTime,

            int perfectGames) {

        static MiniFigures of(Totals minis) {
            return new MiniFigures(minis.totalSolved(), minis.averageTime(), minis.perfectGames());
        }
    }

    public record ProfileStats(
            long points,

            @Schema(description = "The board points of each day's first ten ranked solves, which are part of `points`.")
            long verifiedPoints,

            int level,
            LevelTitle levelTitle,
            int totalSolved,

            @Schema(description = "Seconds a crossword; 0 before the first.")
            long averageTime,

            int perfectGames,

            @Schema(description = "Minis are not in the three figures above.")
            MiniFigures mini,

            int streak,
            int maxStreak,
            @Nullable LocalDate lastPlayed,

            @Schema(description = "Every milestone that the player has ever reached.")
            List<Integer> streakMilestones,

            @Schema(description = "The highest of them.") @Nullable
            Integer streakMilestone,

            @Nullable Integer nextStreakMilestone) {

        static ProfileStats of(Player player, Instant now) {
            Totals totals = player.totals();
            int maxStreak = player.maxStreak();
            return new ProfileStats(
                    totals.points(),
                    totals.verifiedPoints(),
                    totals.level(),
                    LevelTitle.of(totals.level()),
                    totals.totalSolved(),
                    totals.averageTime(),
                    totals.perfectGames(),
                    MiniFigures.of(totals.inMinis()),
                    player.streakAt(now),
                    maxStreak,
                    player.lastPlayed(),
                    Milestones.reached(maxStreak),
                    Milestones.highest(maxStreak).orElse(null),
                    Milestones.next(maxStreak).orElse(null));
        }
    }
}
