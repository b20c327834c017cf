package dev.gridhall.crossword.formats.ipuz;

import dev.gridhall.crossword.formats.grid.BadFiles;
import dev.gridhall.crossword.formats.grid.Clue;
import dev.gridhall.crossword.formats.grid.Clue.Reference;
import dev.gridhall.crossword.formats.grid.ClueText;
import dev.gridhall.crossword.formats.grid.FileText;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.formats.grid.Html;
import dev.gridhall.crossword.formats.text.Json;
import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.platform.text.PlainText;
import dev.gridhall.refusal.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads the across and down clues of an ipuz file, whether they are written as strings, pairs or objects. */
final class IpuzClues {

    /** The tag of a placeholder clue, which an export writes for a run of cells that has no clue. */
    static final String STAND_IN = "unclued";

    private IpuzClues() {}

    /** Reads the clues with their cells as written. Some programs count cells from 0, and others from 1. */
    static List<Clue> read(JsonNode file) {
        boolean enumerated = Json.text(file.path("showenumerations")).equals("true");
        List<Clue> clues = new ArrayList<>();
        List<String> otherLists = new ArrayList<>();
        for (Map.Entry<String, JsonNode> list : file.path("clues").properties()) {
            Optional<Direction> direction = Clue.directionOf(Html.toText(list.getKey()));
            List<JsonNode> entries = direction.isPresent() ? entries(list.getValue()) : List.of();
            if (direction.isEmpty() && !list.getValue().isEmpty()) {
                otherLists.add(Html.toText(list.getKey()));
            }
            Clue.requireCount(clues.size() + entries.size());
            for (int position = 0; position < entries.size(); position++) {
                JsonNode entry = entries.get(position);
                if (!Json.text(entry.path("tags").path(0)).equals(STAND_IN)) {
                    clues.add(clue(direction.orElseThrow(), position, entry, enumerated));
                }
            }
        }
        BadFiles.requireOnlyAcrossAndDown(clues, otherLists);
        return clues;
    }

    /** Makes the clues' cell coordinates 0-based. Files count from 0 or 1, so the base that fits the grid best wins. */
    static List<Clue> countedFromZero(List<Clue> clues, Grid grid) {
        List<Clue> shifted = clues.stream()
                .map(clue -> clue.moved(cell -> new Square(cell.row() - 1, cell.col() - 1)))
                .toList();
        return fit(clues, grid) > fit(shifted, grid) ? clues : shifted;
    }

    /** Scores how well clues fit the grid: a point for each open cell listed, and each start at the right number. */
    private static long fit(List<Clue> clues, Grid grid) {
        long score = 0;
        for (Clue clue : clues) {
            score += clue.cells().stream().filter(grid.cells()::containsKey).count();
            score += clue.cells().stream()
                    .limit(1)
                    .filter(first ->
                            grid.isLabelled(first) && grid.labelAt(first).equals(clue.number()))
                    .count();
        }
        return score;
    }

    private static List<JsonNode> entries(JsonNode list) {
        if (!list.isArray() && !list.isNull()) {
            throw Reason.INVALID_PUZZLE.because("The Across and Down clues must each be a list.");
        }
        return Json.list(list);
    }

    private static Clue clue(Direction direction, int position, JsonNode clue, boolean enumerated) {
        String label = joined(clue.path("label"));
        String number = Stream.of(clue.path(0), clue.path("number"), clue.path("numbers"))
                .map(IpuzClues::joined)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(label);
        // A clue that is only a string is numbered by its place in the list, but a blank number is hidden on purpose.
        boolean hasNumberField = clue.isArray() || clue.has("number") || clue.has("label");
        if (hasNumberField && number.matches("\\??") && clue.path("cells").isEmpty()) {
            throw BadFiles.cluesOutOfOrder();
        }
        JsonNode text = clue.isArray() ? clue.path(1) : clue.isObject() ? clue.path("clue") : clue;
        return new Clue(
                direction,
                position,
                number,
                FileText.label(label.isEmpty() ? number : label),
                Json.list(clue.path("continued")).stream()
                        .map(IpuzClues::reference)
                        .toList(),
                Json.list(clue.path("cells")).stream().map(IpuzClues::square).toList(),
                ClueText.ofHtml(html(text)),
                PlainText.orNull(FileText.clue(Html.toText(html(clue.path("hints"))))),
                enumerated ? FileText.label(Json.text(clue.path("enumeration"))) : "");
    }

    private static String joined(JsonNode numbers) {
        return Json.list(numbers).stream()
                .map(Json::text)
                .collect(Collectors.joining(","))
                .strip();
    }

    private static Reference reference(JsonNode part) {
        return new Reference(
                Json.text(part.isObject() ? part.path("number") : part).strip(),
                Clue.directionOf(Json.text(part.path("direction"))).orElse(null));
    }

    /** Parses a cell's coordinates, which ipuz writes as [column, row]. */
    private static Square square(JsonNode pair) {
        String col = Json.text(pair.path(0));
        String row = Json.text(pair.path(1));
        if (!col.matches("\\d{1,4}") || !row.matches("\\d{1,4}")) {
            throw Reason.INVALID_PUZZLE.because("The \"cells\" of a clue must be [column, row] pairs on the grid.");
        }
        return new Square(Integer.parseInt(row), Integer.parseInt(col));
    }

    private static String html(JsonNode texts) {
        return Json.list(texts).stream().map(Json::text).collect(Collectors.joining(" "));
    }
}
