package dev.gridhall.crossword.formats.jpz;

import dev.gridhall.crossword.formats.grid.BadFiles;
import dev.gridhall.crossword.formats.grid.FileText;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.formats.grid.Words;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.refusal.Reason;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads a .jpz file's XML. It never looks at a clue's {@code citation} or a player's progress, which spoil the puzzle. */
public final class JpzReader {

    private static final Pattern OPENING = Pattern.compile("<(?:\\w++:)?rectangular-puzzle[\\s>]");
    private static final Pattern CLOSING = Pattern.compile("</(?:\\w++:)?rectangular-puzzle\\s*+>");

    private static final Pattern ENCODING =
            Pattern.compile("(?i)\\s*+<\\?xml[^>]{0,40}encoding\\s*+=\\s*+[\"'](?!utf)([a-z][\\w-]{0,40})");

    private JpzReader() {}

    /** The XML declaration's charset, or null. A declared UTF is ignored: an editor may have re-encoded the file. */
    public static @Nullable Charset declaredCharset(String text) {
        Matcher declaration = ENCODING.matcher(text);
        return declaration.lookingAt() && Charset.isSupported(declaration.group(1))
                ? Charset.forName(declaration.group(1))
                : null;
    }

    public static boolean recognises(String text) {
        return OPENING.matcher(text).find();
    }

    public static Puzzle read(String text) {
        Element file = Xml.parse(text);
        Element puzzle = file.selectFirst("*|rectangular-puzzle");
        if (puzzle == null || !CLOSING.matcher(text).find()) {
            throw BadFiles.cutOff("The XML is broken or cut off. Download the file again.");
        }
        Element crossword = Xml.child(puzzle, "crossword")
                .orElseThrow(
                        () -> Reason.NOT_A_CROSSWORD.because(
                                "The file is another kind of puzzle, such as a sudoku or a word search: it has no <crossword>."));
        if (puzzle.selectFirst("*|fakeclues") != null) {
            throw BadFiles.cluesOutOfOrder();
        }
        Element gridElement = Xml.child(crossword, "grid")
                .orElseThrow(() -> Reason.INVALID_PUZZLE.because("The <crossword> has no <grid>."));
        Grid grid = JpzGrid.read(gridElement);
        return Words.toPuzzle(grid, new JpzClues(crossword, grid).read(gridElement), credits(file, puzzle));
    }

    /** Reads the credits from the metadata, or else from the applet settings, where some programs put them. */
    private static Credits credits(Element file, Element puzzle) {
        List<Element> places = Stream.of(
                        Xml.child(puzzle, "metadata"), Optional.ofNullable(file.selectFirst("*|applet-settings")))
                .flatMap(Optional::stream)
                .toList();
        return FileText.credits(
                first(places, "title"),
                first(places, "creator", "author"),
                first(places, "copyright", "rights"),
                Xml.text(puzzle, "instructions") + " " + first(places, "description"));
    }

    private static String first(List<Element> places, String... names) {
        return places.stream()
                .flatMap(place -> Stream.of(names).map(name -> Xml.text(place, name)))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
    }
}
