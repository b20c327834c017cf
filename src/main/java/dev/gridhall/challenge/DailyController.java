package dev.gridhall.challenge;

import dev.gridhall.platform.error.Refuses;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.platform.web.Include;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Dailies and leaderboards")
class DailyController {

    private final List<DailyGame> games;
    private final Players players;
    private final Clock clock;

    DailyController(List<DailyGame> games, Players players, Clock clock) {
        this.games =
                games.stream().sorted(Comparator.comparing(DailyGame::name)).toList();
        this.players = players;
        this.clock = clock;
    }

    @GetMapping("/api/v1/daily")
    @Operation(summary = "Read the player's date and the state of each of today's challenges")
    @Refuses({Reason.FUTURE_DAILY, Reason.INVALID_FIELD})
    Today getDailies(
            @Caller UUID playerId,
            @Parameter(description = "An earlier day, in place of today.") @RequestParam(required = false) @Nullable
                    LocalDate date,
            @Parameter(description = Include.PARAMETER) @RequestParam(defaultValue = "basic") Include include) {
        Player player = players.get(playerId);
        LocalDate today = player.dateAt(clock.instant());
        LocalDate day = date == null ? today : DailyDates.requireBegun(date, today);
        return new Today(
                day,
                today.plusDays(1).atStartOfDay(player.timeZone()).toInstant(),
                games.stream()
                        .flatMap(game -> game.dailies(playerId, day, include).stream())
                        .toList());
    }

    @GetMapping("/api/v1/daily/archive")
    @Operation(
            summary = "Read how far the player has got with each daily of a month",
            description = "To open one, start its game with that date as `daily`, and with its `language` and `style`.")
    @Refuses({Reason.FUTURE_DAILY, Reason.INVALID_FIELD})
    Archive getDailyArchive(
            @Caller UUID playerId,
            @Parameter(description = "Such as `2030-01`; the player's present month by default.")
                    @RequestParam(required = false)
                    @Nullable
                    String month) {
        LocalDate today = players.get(playerId).dateAt(clock.instant());
        YearMonth asked = DailyDates.parseMonth(month, today);
        return Archive.of(
                asked,
                today,
                games.stream().flatMap(game -> game.dailyKinds().stream()).toList(),
                games.stream()
                        .flatMap(game -> game.dailyAttemptsIn(playerId, asked).stream())
                        .toList());
    }

    record Today(
            LocalDate date,

            @Schema(description = "When the player's next day begins.")
            Instant nextAt,

            List<DailyState> dailies) {}
}
