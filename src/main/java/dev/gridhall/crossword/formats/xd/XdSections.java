package dev.gridhall.crossword.formats.xd;

import dev.gridhall.crossword.formats.grid.BadFiles;
import dev.gridhall.refusal.Fact;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits an .xd file into sections. Without headings, sections should be two blank lines apart, but people add and drop
 * blank lines, so each section is recognised by the content of its lines.
 */
final class XdSections {

    record Line(int number, String text) {

        Refusal refuse(String fault) {
            return Reason.INVALID_PUZZLE
                    .because("Line %d: %s".formatted(number, fault))
                    .with(Fact.LINE, number);
        }
    }

    private static final int MAX_LINES = 20_000;
    private static final Pattern HEADING = Pattern.compile("##\\s++(\\p{L}.*)");
    private static final Pattern FIELD = Pattern.compile("(\\w[\\w -]*+):(.*)", Pattern.DOTALL);
    private static final Pattern SPACE = Pattern.compile("\\s");

    private final Map<String, List<Line>> sections = new HashMap<>();
    private final Map<String, String> fields = new HashMap<>();
    private final boolean headed;

    private XdSections(List<Line> lines) {
        this.headed = lines.stream().anyMatch(line -> headingOf(line).equals("grid"));
        if (headed) {
            splitAtHeadings(lines);
        } else {
            splitByLook(lines);
        }
        for (Line line : lines("metadata")) {
            Matcher field = FIELD.matcher(line.text());
            if (field.matches()) {
                fields.putIfAbsent(
                        field.group(1).strip().toLowerCase(Locale.ROOT),
                        field.group(2).strip());
            }
        }
    }

    static XdSections of(String text) {
        List<String> written = text.lines().limit(MAX_LINES + 1).toList();
        if (written.size() > MAX_LINES) {
            throw BadFiles.tooLarge("The file has more lines than any crossword needs.");
        }
        List<Line> lines = new ArrayList<>();
        boolean inComment = false;
        for (int index = 0; index < written.size(); index++) {
            String line = written.get(index).replace('\u00A0', ' ').strip();
            inComment |= line.startsWith("<!--");
            if (!inComment && !line.isEmpty()) {
                lines.add(new Line(index + 1, line));
            }
            inComment &= !line.endsWith("-->");
        }
        return new XdSections(lines);
    }

    boolean isHeaded() {
        return headed;
    }

    /** The lines of a section, without the blank ones. */
    List<Line> lines(String section) {
        return sections.getOrDefault(section, List.of());
    }

    /** The value of a metadata field, or an empty string if the file lacks it. */
    String field(String key) {
        return fields.getOrDefault(key, "");
    }

    private static String headingOf(Line line) {
        Matcher heading = HEADING.matcher(line.text());
        return heading.matches() ? heading.group(1).toLowerCase(Locale.ROOT) : "";
    }

    private void splitAtHeadings(List<Line> lines) {
        String section = "metadata";
        for (Line line : lines) {
            if (headingOf(line).isEmpty()) {
                sections.computeIfAbsent(section, name -> new ArrayList<>()).add(line);
            } else {
                section = headingOf(line);
            }
        }
    }

    /** Splits a file that has no headings. Its grid is the lines without spaces that precede the first clue. */
    private void splitByLook(List<Line> lines) {
        int clues = 0;
        while (clues < lines.size() && !(hasSpace(lines.get(clues)) && XdClues.isClue(lines.get(clues)))) {
            clues++;
        }
        int grid = clues;
        while (grid > 0 && !hasSpace(lines.get(grid - 1)) && !isField(lines.get(grid - 1))) {
            grid--;
        }
        if (grid > 0 && !isField(lines.get(grid - 1)) && (grid == clues || follows(lines, grid))) {
            throw lines.get(grid - 1).refuse("A row of the grid has one character a cell, and no spaces.");
        }
        int notes = endOfClues(lines, clues);
        sections.put("metadata", lines.subList(0, grid));
        sections.put("grid", lines.subList(grid, clues));
        sections.put("clues", lines.subList(clues, notes));
        sections.put("notes", lines.subList(notes, lines.size()));
    }

    /** Finds where the clues end: not before the last one with an answer, so that no stray line starts the notes. */
    private static int endOfClues(List<Line> lines, int start) {
        int end = lines.size();
        while (end > start
                && !(XdClues.isClue(lines.get(end - 1))
                        && lines.get(end - 1).text().contains(" ~"))) {
            end--;
        }
        while (end < lines.size()
                && XdClues.isClue(lines.get(end))
                && (end == start || lines.get(end).number() - lines.get(end - 1).number() <= 2)) {
            end++;
        }
        return end;
    }

    private static boolean follows(List<Line> lines, int index) {
        return lines.get(index).number() == lines.get(index - 1).number() + 1;
    }

    private static boolean hasSpace(Line line) {
        return SPACE.matcher(line.text()).find();
    }

    private static boolean isField(Line line) {
        return FIELD.matcher(line.text()).matches();
    }
}
