package dev.gridhall.crossword.browser;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A saved game's JSON as the Umnyaut crossword keeps it in localStorage, so its field names cannot change. */
@Schema(description = "A saved game as the browser keeps it under umnyaut_current_game_state, answers included")
public record BrowserSave(
        Crossword crosswordData,

        @ArraySchema(arraySchema = @Schema(description = "The player's letters, row by row; \"\" where there is none"))
        List<List<String>> userGrid,

        @Schema(description = "Seconds played") long timer,

        @ArraySchema(
                arraySchema = @Schema(description = "A pair [wordIndex, {hint, letters}] for each word with a penalty"))
        List<WordPenalty> wordPenalties,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Schema(format = "date-time") @Nullable
        String savedAt) {

    @Schema(name = "BrowserCrossword")
    public record Crossword(
            String id,

            @ArraySchema(arraySchema = @Schema(description = "The answers, row by row; \"\" for a block"))
            List<List<String>> grid,

            List<PlacedWord> words,

            @Schema(allowableValues = {"easy", "medium", "hard"})
            String difficulty,

            @Schema(description = "\"\" if the puzzle has none")
            String category,

            Metadata metadata) {}

    @Schema(name = "BrowserWord")
    public record PlacedWord(
            String word,
            String clue,

            @Schema(description = "\"\" if the word has none")
            String hint,

            int startRow,
            int startCol,

            @Schema(allowableValues = {"horizontal", "vertical"})
            String direction,

            @Schema(description = "In cells") int length) {}

    @Schema(name = "BrowserMetadata")
    public record Metadata(
            @JsonProperty("word_count") int wordCount,
            @JsonProperty("grid_size") GridSize gridSize,

            @JsonProperty("generation_time_ms") @Schema(description = "Not kept by the server: always 0")
            int generationTimeMs,

            @Schema(description = "Not kept by the server: always 1")
            int attempts) {}

    @Schema(name = "BrowserGridSize")
    public record GridSize(int rows, int cols) {}
}
