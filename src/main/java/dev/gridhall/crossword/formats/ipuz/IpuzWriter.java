package dev.gridhall.crossword.formats.ipuz;

import dev.gridhall.crossword.formats.grid.Clue;
import dev.gridhall.crossword.formats.grid.ClueText;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.formats.grid.Html;
import dev.gridhall.crossword.formats.grid.Renumbering;
import dev.gridhall.crossword.formats.grid.RightToLeft;
import dev.gridhall.crossword.formats.text.Json;
import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Numbering;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.crossword.rules.Word;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes ipuz version 2 with scalars instead of objects wherever it can, since many solving programs read no more. */
public final class IpuzWriter {

    private final Puzzle puzzle;
    /** The grid in reading order, with the labels that will be written to the file. */
    private final Grid labelled;

    /** Runs of cells without a clue. They get placeholder clues, since many programs match clues by position. */
    private final List<Slot> unclued;

    /** The grid as it is drawn, which is mirrored for a right-to-left script. */
    private final Grid drawn;

    private final boolean mirrored;
    private final String block;
    private final Object empty;

    /** Whether each clue lists its cells, which is needed unless the clues match the grid's runs in order. */
    private final boolean listsCells;

    private IpuzWriter(Puzzle puzzle) {
        Grid grid = Grid.of(puzzle);
        this.puzzle = puzzle;
        boolean ownLabels = new Numbering(puzzle).hasOwnLabels();
        SortedSet<Slot> slots = new TreeSet<>(Slot.READING_ORDER);
        slots.addAll(Slot.allOf(puzzle));
        this.unclued = grid.runs().stream().filter(run -> !slots.contains(run)).toList();
        slots.addAll(unclued);
        this.labelled = ownLabels ? grid : grid.numbered(slots);
        this.mirrored = RightToLeft.isScriptOf(grid);
        this.drawn = mirrored ? RightToLeft.mirror(grid) : grid;
        Set<String> written = grid.cells().values().stream()
                .flatMap(cell -> Stream.concat(cell.answers().stream(), Stream.of(cell.label())))
                .collect(Collectors.toSet());
        // If "#" is an answer, blocks are written as a lower-case word, which no answer can equal.
        this.block = written.contains("#") ? "block" : "#";
        this.empty = written.contains("0") ? "empty" : 0;
        this.listsCells = mirrored || ownLabels || !grid.runs().equals(Slot.allOf(puzzle));
    }

    public static byte[] write(Puzzle puzzle) {
        return Json.write(new IpuzWriter(puzzle).file());
    }

    private Map<String, Object> file() {
        Credits credits = puzzle.credits();
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("version", "http://ipuz.org/v2");
        file.put("kind", List.of("http://ipuz.org/crossword#1"));
        putText(file, "title", credits.title());
        putText(file, "author", credits.author());
        putText(file, "copyright", credits.copyright());
        putText(file, "notes", Renumbering.notes(puzzle, labelled));
        file.put("dimensions", pair("width", puzzle.cols(), "height", puzzle.rows()));
        file.put("block", block);
        file.put("empty", empty);
        file.put("puzzle", Grid.map(puzzle, this::look));
        file.put("solution", Grid.map(puzzle, this::answer));
        file.put("clues", pair("Across", clues(Direction.HORIZONTAL), "Down", clues(Direction.VERTICAL)));
        return file;
    }

    private Object answer(Square square) {
        Cell cell = drawn.cells().get(square);
        if (cell == null) {
            return block;
        }
        return cell.alternatives().isEmpty() ? cell.answer() : cell.answers();
    }

    private Object look(Square square) {
        Cell cell = drawn.cells().get(square);
        if (cell == null) {
            return block;
        }
        Square place = turned(square);
        Object label = labelled.isLabelled(place) ? number(place) : empty;
        Map<String, Object> look = new LinkedHashMap<>(Map.of("cell", label));
        Map<String, Object> style = style(cell);
        if (!style.isEmpty()) {
            look.put("style", style);
        }
        if (cell.given()) {
            look.put("value", cell.answer());
        }
        return look.size() == 1 ? label : look;
    }

    private static Map<String, Object> style(Cell cell) {
        Map<String, Object> style = new LinkedHashMap<>();
        if (cell.circled()) {
            style.put("shapebg", "circle");
        }
        if (cell.shaded()) {
            // Some programs read only "highlight", and others only "color".
            style.putAll(pair("highlight", true, "color", "DCDCDC"));
        }
        if (cell.barAbove() || cell.barLeft()) {
            style.put("barred", (cell.barAbove() ? "T" : "") + (cell.barLeft() ? "L" : ""));
        }
        if (!cell.mark().isEmpty()) {
            style.put("mark", Map.of("BR", cell.mark()));
        }
        return style;
    }

    private List<Object> clues(Direction direction) {
        SortedMap<Square, Object> clues = new TreeMap<>();
        puzzle.words().stream()
                .filter(word -> word.direction() == direction)
                .forEach(word -> clues.put(word.start(), clue(word)));
        unclued.stream()
                .filter(run -> run.direction() == direction && labelled.isLabelled(run.start()))
                .forEach(run -> clues.put(run.start(), standIn(run)));
        return List.copyOf(clues.values());
    }

    private Object standIn(Slot run) {
        Map<String, Object> clue = pair("number", number(run.start()), "clue", "-");
        clue.put("tags", List.of(IpuzClues.STAND_IN));
        return clue;
    }

    private Object clue(Word word) {
        Map<String, Object> clue =
                pair("number", number(word.start()), "clue", ClueText.of(word).toHtml());
        if (word.label() != null) {
            clue.put("label", word.label());
        }
        if (word.hint() != null) {
            clue.put("hints", List.of(Html.escape(word.hint())));
        }
        List<Map<String, Object>> continued = laterParts(word)
                .map(part -> pair("direction", Clue.headingOf(part.direction()), "number", number(part.start())))
                .toList();
        if (!continued.isEmpty()) {
            clue.put("continued", continued);
        }
        if (listsCells) {
            clue.put(
                    "cells",
                    word.squares().stream()
                            .map(this::turned)
                            .map(square -> List.of(square.col() + 1, square.row() + 1))
                            .toList());
        }
        return clue.size() == 2 ? List.copyOf(clue.values()) : clue;
    }

    /** Finds a linked clue's continuations. An unlabelled one is left out, since ipuz refers to them by label. */
    private Stream<Word> laterParts(Word first) {
        return puzzle.words().stream()
                .filter(word -> word.linkedTo() != null
                        && puzzle.words().get(word.linkedTo()).equals(first)
                        && labelled.isLabelled(word.start()));
    }

    private Object number(Square square) {
        String label = labelled.labelAt(square);
        return label.matches("[1-9]\\d{0,8}") ? Integer.valueOf(label) : label;
    }

    /** Converts a square between reading order and the file's order. The conversion is the same both ways. */
    private Square turned(Square square) {
        return mirrored ? RightToLeft.mirror(drawn, square) : square;
    }

    private static void putText(Map<String, Object> file, String field, @Nullable String text) {
        if (text != null) {
            // Programs disagree on which credits are HTML, so a text is escaped only if it would read as markup.
            file.put(field, !text.contains("<") && Html.toText(text).equals(text) ? text : Html.escape(text));
        }
    }

    /** Makes a map of two entries that, unlike Map.of, keeps their order, so that exports are reproducible. */
    private static Map<String, Object> pair(String key, Object value, String otherKey, Object otherValue) {
        Map<String, Object> pair = new LinkedHashMap<>();
        pair.put(key, value);
        pair.put(otherKey, otherValue);
        return pair;
    }
}
