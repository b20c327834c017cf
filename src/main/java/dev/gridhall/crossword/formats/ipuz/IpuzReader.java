package dev.gridhall.crossword.formats.ipuz;

import dev.gridhall.crossword.formats.grid.BadFiles;
import dev.gridhall.crossword.formats.grid.Clue;
import dev.gridhall.crossword.formats.grid.FileText;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.formats.grid.Html;
import dev.gridhall.crossword.formats.grid.Words;
import dev.gridhall.crossword.formats.text.Json;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.platform.text.PlainText;
import dev.gridhall.refusal.Reason;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Reads an ipuz file. It never looks at {@code answer}, {@code saved} or {@code explanation}, which spoil the puzzle. */
public final class IpuzReader {

    private static final Pattern OPENING = Pattern.compile("\\s*+(?:[{/]|ipuz)");

    private static final Pattern WRAPPED = Pattern.compile("(?s)\\s*+ipuz\\s*+\\((.*)\\)[\\s;]*+");

    private IpuzReader() {}

    public static boolean recognises(String text) {
        return OPENING.matcher(text).lookingAt();
    }

    public static Puzzle read(String text) {
        Matcher wrapped = WRAPPED.matcher(text);
        JsonNode file = Json.parse(wrapped.matches() ? wrapped.group(1) : text, Reason.INVALID_PUZZLE);
        List<String> kinds =
                Json.list(file.path("kind")).stream().map(Json::text).toList();
        requireCrossword(file, kinds);
        int rows = dimension(file, "height");
        int cols = dimension(file, "width");
        Puzzle.requireSize(rows, cols);
        if (Json.text(file.path("fakeclues")).equals("true")) {
            throw BadFiles.cluesOutOfOrder();
        }
        List<Clue> clues = IpuzClues.read(file);
        Grid grid = new IpuzGrid(file, isOfKind(kinds, "diagramless")).read(rows, cols);
        return Words.toPuzzle(grid, IpuzClues.countedFromZero(clues, grid), credits(file));
    }

    private static void requireCrossword(JsonNode file, List<String> kinds) {
        if (kinds.isEmpty() && !file.has("puzzle")) {
            throw Reason.NOT_A_CROSSWORD.because(
                    "The file is JSON, but not an ipuz crossword: it has no \"kind\" and no \"puzzle\".");
        }
        if (!kinds.isEmpty() && !isOfKind(kinds, "crossword")) {
            throw Reason.NOT_A_CROSSWORD.because(
                    "The file is not a crossword: its kind is %s.".formatted(PlainText.quote(kinds.get(0))));
        }
    }

    private static boolean isOfKind(List<String> kinds, String name) {
        return kinds.stream().anyMatch(kind -> kind.toLowerCase(Locale.ROOT).contains(name));
    }

    private static int dimension(JsonNode file, String name) {
        return Grid.side(Json.text(file.path("dimensions").path(name)), "dimensions." + name);
    }

    private static Credits credits(JsonNode file) {
        return FileText.credits(
                text(file, "title"),
                text(file, "author"),
                text(file, "copyright"),
                text(file, "intro") + " " + text(file, "notes"));
    }

    private static String text(JsonNode file, String field) {
        return Html.toText(Json.text(file.path(field)));
    }
}
