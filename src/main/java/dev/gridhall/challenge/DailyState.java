package dev.gridhall.challenge;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record DailyState(
        String game,

        @Schema(description = "Set for crosswords, which have one daily a language, and with `include=all` for Hurdle.")
        @Nullable
        String language,

        @Schema(
                description = "With `include=all`, for a crossword.",
                allowableValues = {"themed", "mini"})
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        String style,

        Stage status,

        @Schema(description = "The player's attempt, once started.") @Nullable
        UUID gameId) {

    public enum Stage {
        NOT_STARTED,
        ACTIVE,
        ENDED
    }
}
