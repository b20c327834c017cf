package dev.gridhall.crossword.solved;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gridhall.crossword.play.Completion;
import dev.gridhall.crossword.puzzle.Style;
import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.progress.Details;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A solved crossword in the history. One from an old browser profile may lack any of the nullable fields. */
public record CrosswordDetails(
        @Nullable String crosswordId,
        @Nullable String title,
        @Nullable String category,
        @Nullable Difficulty difficulty,

        Style style,

        @Nullable Integer wordsSolved,
        @Nullable Integer hintsUsed,
        @Nullable Integer lettersRevealed,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer cellsRevealed,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer wordsChecked,
        @Nullable Integer wordsWithoutHints,
        boolean replay,

        @Schema(description = "True for a game that was solved together, which pays nothing.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Boolean coop)
        implements Details {

    public static CrosswordDetails of(Completion completion, Style style, boolean shared) {
        return new CrosswordDetails(
                completion.crosswordId().toString(),
                completion.title(),
                completion.category(),
                completion.difficulty(),
                style,
                completion.wordsSolved(),
                completion.hintsUsed(),
                completion.lettersRevealed(),
                completion.cellsRevealed(),
                completion.wordsChecked(),
                completion.wordsWithoutHints(),
                completion.replay(),
                shared ? true : null);
    }

    public boolean wasPerfect() {
        return Objects.equals(hintsUsed, 0)
                && Objects.equals(lettersRevealed, 0)
                && Objects.requireNonNullElse(cellsRevealed, 0) == 0
                && Objects.requireNonNullElse(wordsChecked, 0) == 0;
    }

    CrosswordDetails asReplay() {
        return new CrosswordDetails(
                crosswordId,
                title,
                category,
                difficulty,
                style,
                wordsSolved,
                hintsUsed,
                lettersRevealed,
                cellsRevealed,
                wordsChecked,
                wordsWithoutHints,
                true,
                coop);
    }
}
