package dev.gridhall.platform.error;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gridhall.platform.EnumNames;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Fact;
import dev.gridhall.refusal.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An error's machine-readable details. One flat record serves all errors, and {@code rule} is a string and not an enum,
 * so that new values do not break generated clients.
 */
@Schema(description = "What `detail` says, for a client to word in any language. Only what applies is sent.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ProblemFacts(
        @Schema(description = "Which of the code's causes it is, such as `letter-in-place`. More may be added.")
        @Nullable
        String rule,

        @Schema(description = "The field or parameter at fault, as a path such as `words[0].clue`.") @Nullable
        String field,

        @Schema(description = "The least that is needed.") @Nullable
        Integer min,

        @Schema(description = "The most that is allowed.") @Nullable
        Integer max,

        @Schema(description = "What there was, to compare with `min` and `max`.") @Nullable
        Integer actual,

        @Schema(description = "The letter that a guess in hard mode lacks.") @Nullable
        String letter,

        @Schema(description = "That letter's place in the word, from 0.") @Nullable
        Integer position,

        @Schema(description = "The square at fault, from 0.") @Nullable
        Integer row,

        @Nullable Integer col,

        @Schema(description = "The line of a file or word list, from 1.") @Nullable
        Integer line,

        @Schema(description = "Why that line gave no word, as a skipped row's `reason`.") @Nullable
        String skipReason,

        @Schema(description = "When the challenge opens, or when it closed.") @Nullable
        Instant time,

        @Schema(description = "Why the player was banned, in the operator's own words.") @Nullable
        String banReason) {

    static ProblemFacts of(Refusal refusal) {
        BrokenRule rule = refusal.fact(Fact.RULE);
        return new ProblemFacts(
                rule == null ? null : EnumNames.of(rule),
                refusal.fact(Fact.FIELD),
                refusal.fact(Fact.MIN),
                refusal.fact(Fact.MAX),
                refusal.fact(Fact.ACTUAL),
                refusal.fact(Fact.LETTER),
                refusal.fact(Fact.POSITION),
                refusal.fact(Fact.ROW),
                refusal.fact(Fact.COL),
                refusal.fact(Fact.LINE),
                refusal.fact(Fact.SKIP_REASON),
                refusal.fact(Fact.TIME),
                refusal.fact(Fact.BAN_REASON));
    }
}
