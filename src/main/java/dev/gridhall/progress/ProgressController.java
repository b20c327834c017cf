package dev.gridhall.progress;

import dev.gridhall.mode.KnownGame;
import dev.gridhall.mode.ModeFilter;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.progress.achievements.AchievementView;
import dev.gridhall.progress.achievements.Achievements;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Profile")
class ProgressController {

    private final History history;
    private final Achievements achievements;
    private final List<KnownGame> games;

    ProgressController(History history, Achievements achievements, List<KnownGame> games) {
        this.history = history;
        this.achievements = achievements;
        this.games = games;
    }

    @GetMapping("/api/v1/me/history")
    @Operation(summary = "List the results of all games, newest first")
    Page<HistoryItem> listHistory(
            @Caller PlayerId playerId,
            @Parameter(description = "Only this game's results.") @RequestParam(required = false) @Nullable String game,
            @ParameterObject ModeFilter modes,
            Paging paging) {
        List<String> names = games.stream().map(KnownGame::name).sorted().toList();
        if (game != null && !names.contains(game)) {
            throw Reason.MALFORMED_REQUEST
                    .because("game must be one of " + String.join(", ", names) + ".")
                    .inField("game");
        }
        return history.newestFirst(playerId, game, modes.requireKnownTo(games), paging)
                .map(HistoryItem::of);
    }

    @GetMapping("/api/v1/me/achievements")
    @Operation(summary = "List every achievement with the player's progress toward it, all on one page")
    Page<AchievementView> listAchievements(@Caller PlayerId playerId) {
        return new Page<>(achievements.of(playerId), null);
    }
}
