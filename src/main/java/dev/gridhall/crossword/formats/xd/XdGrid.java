package dev.gridhall.crossword.formats.xd;

import dev.gridhall.crossword.formats.grid.BadFiles;
import dev.gridhall.crossword.formats.grid.Cells;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.formats.xd.XdSections.Line;
import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Cell.Trait;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.platform.text.PlainText;
import dev.gridhall.refusal.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the grid of an .xd file: one character a cell, with a key in place of a rebus. */
final class XdGrid {

    private static final Set<String> BLOCKS = Set.of("#", ".", "_");
    private static final String UNKNOWN = "?";

    /** Puzzmo's sign for a cell whose answers are only in the clues. */
    private static final String EITHER = "*";

    private static final int MAX_REBUS_LENGTH = 10_000;
    private static final Pattern REBUS = Pattern.compile("([^\\s,])=((?:\\\\.|\\S)(?:\\\\.|[^\\s,]){0,200}+)");
    private static final Pattern OPTION = Pattern.compile("(?:\\\\.|[^|])++");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([|,\\\\])");

    private final Map<String, Cell> rebuses;
    private final Map<Square, String> signs;
    private final Grid grid;

    XdGrid(XdSections file) {
        List<Line> lines = file.lines("grid");
        if (lines.isEmpty()) {
            throw Reason.INVALID_PUZZLE.because("The file has no grid before its clues.");
        }
        int cols = length(lines.get(0));
        for (Line line : lines) {
            if (length(line) != cols || line.text().contains(" ")) {
                throw line.refuse("Each row of the grid must have %d cells, as on line %d, and no spaces."
                        .formatted(cols, lines.get(0).number()));
            }
        }
        Puzzle.requireSize(lines.size(), cols);
        this.rebuses = rebuses(file.field("rebus"));
        this.signs = signs(lines);
        this.grid = read(file, lines.size(), cols);
    }

    /** Maps each square to its character, in the grid section or in a section that overlays it, such as Design. */
    static Map<Square, String> signs(List<Line> lines) {
        Map<Square, String> signs = new HashMap<>();
        for (int row = 0; row < Math.min(lines.size(), Puzzle.MAX_SIZE); row++) {
            int[] line =
                    composed(lines.get(row)).codePoints().limit(Puzzle.MAX_SIZE).toArray();
            for (int col = 0; col < line.length; col++) {
                signs.put(new Square(row, col), Character.toString(line[col]));
            }
        }
        return signs;
    }

    Grid grid() {
        return grid;
    }

    boolean isAnsweredByClues(Square square) {
        return EITHER.equals(signs.get(square)) && !rebuses.containsKey(EITHER);
    }

    boolean isPlainLetter(Square square) {
        return !rebuses.containsKey(signs.get(square)) && !isAnsweredByClues(square);
    }

    /** What one character of the grid stands for. */
    Cell cellOf(String sign) {
        Cell rebus = rebuses.get(sign);
        return rebus != null ? rebus : Cells.answering(sign.equals(UNKNOWN) ? List.of() : List.of(sign));
    }

    private Grid read(XdSections file, int rows, int cols) {
        XdDesign design = new XdDesign(file);
        Map<Square, String> start = signs(file.lines("start"));
        String special = file.field("special").toLowerCase(Locale.ROOT);
        // Lower-case letters mark circled or shaded cells, unless the whole grid was typed in lower case.
        boolean hasCapitals = signs.values().stream().anyMatch(sign -> Character.isUpperCase(sign.codePointAt(0)));
        Cells cells = new Cells();
        signs.forEach((square, sign) -> {
            if (!(BLOCKS.contains(sign) || Cells.isDrawnBlock(sign)) || rebuses.containsKey(sign)) {
                boolean marked = Character.isLowerCase(sign.codePointAt(0))
                        && (!special.isEmpty() || (hasCapitals && !rebuses.containsKey(sign)));
                Cell cell = cellOf(sign)
                        .with(special.startsWith("shade") ? Trait.SHADED : Trait.CIRCLED, marked)
                        .with(Trait.GIVEN, sign.equalsIgnoreCase(start.get(square)));
                design.add(cells, square, cell);
            }
        });
        return cells.toGrid(rows, cols);
    }

    /** Parses the Rebus field, such as "1=HEART 2=EIGHT|8". A key that is given twice accepts both values. */
    private static Map<String, Cell> rebuses(String field) {
        if (field.length() > MAX_REBUS_LENGTH) {
            throw BadFiles.tooLarge("The Rebus field is longer than any crossword needs.");
        }
        Map<String, List<String>> options = new HashMap<>();
        REBUS.matcher(PlainText.clean(field)).results().forEach(rule -> {
            List<String> values = OPTION.matcher(rule.group(2))
                    .results()
                    .map(option -> ESCAPE.matcher(option.group()).replaceAll("$1"))
                    .toList();
            options.computeIfAbsent(rule.group(1), key -> new ArrayList<>())
                    .addAll(values.isEmpty() ? List.of(rule.group(2)) : values);
        });
        Map<String, Cell> rebuses = new HashMap<>();
        options.forEach((key, values) -> rebuses.put(key, Cells.answering(values)));
        return rebuses;
    }

    private static int length(Line line) {
        return (int) composed(line).codePoints().count();
    }

    private static String composed(Line line) {
        // An emoji square may carry a variation selector, which takes no cell.
        return PlainText.clean(line.text()).replace("\uFE0F", "");
    }
}
