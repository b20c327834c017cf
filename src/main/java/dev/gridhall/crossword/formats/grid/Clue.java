package dev.gridhall.crossword.formats.grid;

import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.platform.text.PlainText;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An across or down clue as a file gives it, before it has a place on the grid.
 *
 * @param position its index in the file's list of clues
 * @param number empty if it has none, and such as "2-3" for a linked clue
 * @param label what is printed before the clue; most often its number
 * @param cells empty if the file leaves them to be found from the number
 * @param enumeration the answer's word lengths, such as "3,5", if the file wants them shown
 */
public record Clue(
        Direction direction,
        int position,
        String number,
        String label,
        List<Reference> continued,
        List<Square> cells,
        ClueText text,
        @Nullable String hint,
        String enumeration) {

    /** Names a word by number, such as a linked clue's continuation. The file may leave out the direction. */
    public record Reference(String number, @Nullable Direction direction) {}

    private static final int MAX_CLUES = 2 * Puzzle.MAX_SIZE * Puzzle.MAX_SIZE;
    private static final Pattern LABEL_MARK = Pattern.compile(":");
    private static final Map<String, Direction> HEADINGS = Map.of(
            "across", Direction.HORIZONTAL,
            "horizontal", Direction.HORIZONTAL,
            "по горизонтали", Direction.HORIZONTAL,
            "down", Direction.VERTICAL,
            "vertical", Direction.VERTICAL,
            "по вертикали", Direction.VERTICAL);

    /** The name of a direction in a list of clues. */
    public static String headingOf(Direction direction) {
        return direction == Direction.HORIZONTAL ? "Across" : "Down";
    }

    /** The direction that a clue list's heading names. The heading may add a label, as in "Across:Orizzontali". */
    public static Optional<Direction> directionOf(String heading) {
        return LABEL_MARK
                .splitAsStream(PlainText.clean(heading).toLowerCase(Locale.ROOT))
                .limit(2)
                .flatMap(part -> Stream.ofNullable(HEADINGS.get(part.strip())))
                .findFirst();
    }

    /** Refuses a file with too many clues. A reader calls this before it processes them. */
    public static void requireCount(int clues) {
        if (clues > MAX_CLUES) {
            throw BadFiles.tooLarge("The file has more clues than any grid has words.");
        }
    }

    /** Refuses a file whose clues are all empty or a dash, which is how programs export a bare grid. */
    public static void requireSome(List<ClueText> clues) {
        if (clues.stream().allMatch(clue -> clue.text().matches("-?"))) {
            throw Reason.NOT_A_CROSSWORD
                    .because("The file has no clues. Export it with its clues.")
                    .breaking(BrokenRule.NO_CLUES);
        }
    }

    public Clue moved(UnaryOperator<Square> move) {
        return new Clue(
                direction,
                position,
                number,
                label,
                continued,
                cells.stream().map(move).toList(),
                text,
                hint,
                enumeration);
    }

    Refusal refuse(String fault) {
        return Reason.INVALID_PUZZLE
                .because("The %s %s.".formatted(name(), fault))
                .breaking(BrokenRule.CLUES_MISMATCH);
    }

    Refusal notStraight() {
        return BadFiles.notStraight("the " + name());
    }

    private String name() {
        return headingOf(direction) + " clue "
                + (number.isEmpty() ? "at position " + (position + 1) : PlainText.quote(number));
    }
}
