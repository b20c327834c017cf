package dev.gridhall.crossword.drafts;

import dev.gridhall.crossword.authoring.CrosswordOptions;
import dev.gridhall.crossword.authoring.DrawnGrid;
import dev.gridhall.crossword.authoring.PlacedClue;
import dev.gridhall.crossword.formats.grid.FileText;
import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.language.Language;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Schema(description = "A crossword under construction. It is stored as it is sent, however unfinished.")
record DraftContent(
        @Schema(description = DrawnGrid.FORMAT + " Case is kept, so a client can mark the filler's letters by it.")
        @NotNull
        List<@NotNull String> grid,

        @Nullable List<@NotNull @Valid DraftClue> clues,
        @Size(max = FileText.MAX_NAME_LENGTH) @Nullable String title,
        @Size(max = FileText.MAX_NAME_LENGTH) @Nullable String author,

        @Pattern(regexp = CrosswordOptions.LANGUAGE, message = CrosswordOptions.NOT_A_LANGUAGE) @Nullable
        String language,

        @Nullable Difficulty difficulty,

        @Schema(description = "Where the maker's next block is repeated.") @Nullable
        Symmetry symmetry,

        @Schema(description = "The maker's own words, for the filler.") @Nullable
        List<@NotNull String> words,

        @Schema(description = "The words that the maker has refused.") @Nullable
        List<@NotNull String> exclude,

        @Schema(description = "The crossword that was last made from this draft.") @Nullable
        UUID crosswordId) {

    /** Reads the grid, and refuses one of an impossible shape. */
    DrawnGrid drawn() {
        List<PlacedClue> placed = clues == null
                ? List.of()
                : clues.stream().map(DraftClue::placed).toList();
        return new DrawnGrid(
                grid, placed, Language.of(Objects.requireNonNullElse(language, "en"), String.join("", grid)));
    }

    enum Symmetry {
        ROTATIONAL,
        MIRROR,
        NONE
    }

    record DraftClue(
            @NotNull Integer row,
            @NotNull Integer col,
            @NotNull Direction direction,
            @NotNull String clue,
            @Nullable String hint,

            @Schema(description = "The word that the clue was written for, which a later fill may have replaced.")
            @Nullable
            String answer) {

        PlacedClue placed() {
            return new PlacedClue(row, col, direction, clue, hint);
        }
    }
}
