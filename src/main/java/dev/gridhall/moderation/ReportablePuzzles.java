package dev.gridhall.moderation;

import dev.gridhall.platform.id.PlayerId;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Gives reports access to puzzles. The crossword module implements it, so that moderation depends on no game. */
public interface ReportablePuzzles {

    /** Returns the reported clue of a puzzle, or the puzzle's title if {@code wordIndex} is null. */
    Excerpt excerpt(PlayerId reporterId, UUID crosswordId, @Nullable Integer wordIndex);

    /** Called before a member of the staff is shown a report that holds one of this puzzle's answers. */
    void answerShownTo(PlayerId staffId, UUID crosswordId);

    /** What is reported. {@code text} is the clue, a puzzle's title, or a player's name, which has no language. */
    record Excerpt(
            @Nullable String language,
            @Nullable String answer,
            @Nullable String text,
            @Nullable String hint,
            boolean fromBank) {}

    /** Published in the transaction that takes a puzzle down, with the ids of the puzzle and its copies. */
    record TakenDown(List<UUID> crosswordIds) {}
}
