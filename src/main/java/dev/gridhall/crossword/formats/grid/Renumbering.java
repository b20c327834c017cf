package dev.gridhall.crossword.formats.grid;

import dev.gridhall.crossword.rules.Numbering;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Slot;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Explains changed clue numbers in an export's notes, since a renumbered puzzle's clues still say "See 20". */
public final class Renumbering {

    private static final Pattern NAME = Pattern.compile("\\d++|\\p{L}++");

    private Renumbering() {}

    /** The puzzle's notes, followed by the new number of each word that a clue may refer to. */
    public static @Nullable String notes(Puzzle puzzle, Grid renumbered) {
        Numbering numbering = new Numbering(puzzle);
        Set<String> mentioned = puzzle.words().stream()
                .flatMap(word -> NAME.matcher(word.clue()).results().map(MatchResult::group))
                .collect(Collectors.toSet());
        String key = Slot.allOf(puzzle).stream()
                .map(Slot::start)
                .distinct()
                .filter(start -> mentioned.contains(numbering.labelAt(start))
                        && !numbering.labelAt(start).equals(renumbered.labelAt(start)))
                .map(start -> numbering.labelAt(start) + " is now " + renumbered.labelAt(start))
                .collect(Collectors.joining(", "));
        String notes = puzzle.credits().notes();
        return key.isEmpty()
                ? notes
                : (notes == null ? "" : notes + " ") + "Where a clue refers to another: " + key + ".";
    }
}
