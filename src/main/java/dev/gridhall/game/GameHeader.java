package dev.gridhall.game;

import dev.gridhall.player.EndReason;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The fields that every game has. */
public record GameHeader(
        UUID id,

        @Schema(description = "Rises with each move. In quotes, it is the ETag.")
        long version,

        Status status,
        @Nullable EndReason endReason,

        @Schema(description = "Whether the result goes on the leaderboards.")
        boolean ranked,

        @Nullable LocalDate dailyDate,
        Instant startTime,
        @Nullable Instant endTime) {}
