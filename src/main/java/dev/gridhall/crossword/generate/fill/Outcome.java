package dev.gridhall.crossword.generate.fill;

import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import java.util.List;
import java.util.Map;

/** How a search for a fill ended. */
public sealed interface Outcome {

    /** A fill, as the id of each open slot's word and as the letter of each of those slots' squares. */
    record Filled(List<Integer> words, Map<Square, String> letters) implements Outcome {}

    /**
     * No fill was found.
     *
     * @param impossible whether there is none; otherwise the search was stopped
     * @param atFault a slot that no word fits, or else the one where the search failed most
     */
    record Unfilled(boolean impossible, Slot atFault) implements Outcome {}
}
