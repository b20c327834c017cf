package dev.gridhall.crossword.formats.grid;

import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.platform.text.PlainText;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The refusals that all formats share. Variety puzzles are among them: they have a crossword's file formats but not its
 * rules, and would import as nonsense.
 */
public final class BadFiles {

    private static final Pattern OTHER_DIRECTION =
            Pattern.compile("(?iu)^(?:diagonal|up|left|back|reverse|по диагонали)");

    private BadFiles() {}

    public static Refusal tooLarge(String detail) {
        return Reason.INVALID_PUZZLE.because(detail).breaking(BrokenRule.FILE_SIZE);
    }

    public static Refusal cutOff(String detail) {
        return Reason.INVALID_PUZZLE.because(detail).breaking(BrokenRule.CUT_OFF);
    }

    /** Refuses a puzzle whose words are not straight. The subject names the clue or list that shows this. */
    public static Refusal notStraight(String subject) {
        return Reason.NOT_A_CROSSWORD
                .because(
                        "This is a variety puzzle, whose words run backwards, diagonally or round corners. Only words that run across or down can be played: see %s."
                                .formatted(subject))
                .breaking(BrokenRule.WORDS_NOT_STRAIGHT);
    }

    public static Refusal cluesOutOfOrder() {
        return Reason.NOT_A_CROSSWORD
                .because(
                        "This is a variety puzzle, whose clues are out of order: the file does not say which word each belongs to.")
                .breaking(BrokenRule.CLUES_OUT_OF_ORDER);
    }

    /**
     * Refuses a list of clues for a third direction. Any other extra list, such as a theme's, is ignored.
     *
     * @param otherLists the headings of the lists whose clues were not read
     */
    public static void requireOnlyAcrossAndDown(List<Clue> clues, List<String> otherLists) {
        boolean complete = clues.stream().map(Clue::direction).distinct().count() == Direction.values().length;
        for (String heading : otherLists) {
            if (!complete || OTHER_DIRECTION.matcher(heading.strip()).find()) {
                throw notStraight("the list " + PlainText.quote(heading));
            }
        }
    }
}
