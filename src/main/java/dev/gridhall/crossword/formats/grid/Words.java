package dev.gridhall.crossword.formats.grid;

import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.crossword.rules.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Turns a file's clues into words, one for each slot, and links each continuation to its clue's first word. */
public final class Words {

    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern ENDS_WITH_ENUMERATION = Pattern.compile("\\(\\d[^()]*+\\)$");

    private final NavigableSet<Slot> slots = new TreeSet<>(Slot.READING_ORDER);
    private final Map<Slot, ClueText> texts = new TreeMap<>(Slot.READING_ORDER);
    private final Map<Slot, String> hints = new TreeMap<>(Slot.READING_ORDER);
    private final Map<Slot, String> labels = new TreeMap<>(Slot.READING_ORDER);
    private final NavigableMap<Slot, Slot> firstParts = new TreeMap<>(Slot.READING_ORDER);
    private final NavigableSet<Slot> continued = new TreeSet<>(Slot.READING_ORDER);

    /** The number of the clue that starts at a square, for files that leave it out of the grid. */
    private final Map<Square, String> startNumbers = new HashMap<>();

    private Words() {}

    public static Puzzle toPuzzle(Grid grid, List<Clue> clues, Credits credits) {
        grid.requireAnswers();
        Clue.requireSome(clues.stream().map(Clue::text).toList());
        if (RightToLeft.isScriptOf(grid) && RightToLeft.isAsDrawn(grid, clues)) {
            List<Clue> turned = clues.stream()
                    .map(clue -> clue.moved(square -> RightToLeft.mirror(grid, square)))
                    .toList();
            return new Words().place(RightToLeft.mirror(grid), turned, credits);
        }
        return new Words().place(grid, clues, credits);
    }

    private Puzzle place(Grid file, List<Clue> clues, Credits credits) {
        boolean needsNumbers = clues.stream().anyMatch(clue -> clue.cells().isEmpty())
                && file.cells().keySet().stream().noneMatch(file::isLabelled);
        Grid grid = needsNumbers ? file.numbered() : file;
        Slots places = new Slots(grid, clues);
        List<List<Slot>> parts = clues.stream().map(places::of).toList();
        // Clues go before continuations, because a word's own clue gives its length more reliably than a link.
        for (int index = 0; index < clues.size(); index++) {
            Clue clue = clues.get(index);
            addFirstPart(clue, parts.get(index));
            addStartNumber(parts.get(index).get(0), places.firstNumber(clue));
        }
        parts.forEach(this::addLaterParts);
        Grid labelled = labelled(grid);
        return labelled.toPuzzle(inReadingOrder(labelled), credits);
    }

    private void addFirstPart(Clue clue, List<Slot> parts) {
        Slot first = parts.get(0);
        slots.add(first);
        ClueText text = enumerated(clue, parts);
        if (!text.text().isEmpty()) {
            texts.merge(first, text, Words::joined);
        }
        if (clue.hint() != null) {
            hints.putIfAbsent(first, clue.hint());
        }
        if (!clue.label().isEmpty()) {
            labels.putIfAbsent(first, clue.label());
        }
    }

    private static ClueText joined(ClueText one, ClueText other) {
        return one.equals(other) || one.text().length() >= FileText.MAX_CLUE_LENGTH
                ? one
                : one.followedBy(" / ", other);
    }

    private void addStartNumber(Slot slot, String number) {
        if (!number.isEmpty()) {
            startNumbers.putIfAbsent(slot.start(), FileText.label(number));
        }
    }

    private void addLaterParts(List<Slot> parts) {
        Slot first = firstParts.getOrDefault(parts.get(0), parts.get(0));
        for (Slot part : parts.subList(1, parts.size())) {
            slots.add(part);
            // A continuation links only to a clue's first word, so no file can make the links loop.
            if (Slot.READING_ORDER.compare(part, first) != 0 && !continued.contains(part)) {
                firstParts.putIfAbsent(part, first);
                continued.add(first);
            }
        }
    }

    /** Adds an enumeration such as (3,5) where it tells the solver more than the grid does. */
    private static ClueText enumerated(Clue clue, List<Slot> parts) {
        List<String> said = NUMBER.matcher(clue.enumeration())
                .results()
                .map(MatchResult::group)
                .toList();
        List<String> seen =
                parts.stream().map(part -> Integer.toString(part.length())).toList();
        if (said.size() < 2
                || said.equals(seen)
                || ENDS_WITH_ENUMERATION.matcher(clue.text().text()).find()) {
            return clue.text();
        }
        return clue.text()
                .followedBy(
                        " ",
                        ClueText.plain(
                                "(" + clue.enumeration().replace(", ", ",").replace(' ', ',') + ")"));
    }

    /** Labels the grid with the file's own numbers, or renumbers it if most words have none, as in an arrowword. */
    private Grid labelled(Grid grid) {
        Grid own = grid.withEach((square, cell) ->
                cell.label().isEmpty() ? cell.labelled(startNumbers.getOrDefault(square, ""), cell.mark()) : cell);
        long named = slots.stream()
                .filter(slot ->
                        own.isLabelled(slot.start()) || labels.containsKey(slot) || firstParts.containsKey(slot))
                .count();
        if (2 * named >= slots.size() && own.cells().keySet().stream().anyMatch(own::isLabelled)) {
            return own;
        }
        return own.withEach((square, cell) -> cell.labelled("", cell.mark().isEmpty() ? cell.label() : cell.mark()))
                .numbered(slots);
    }

    private List<Word> inReadingOrder(Grid grid) {
        List<Slot> ordered = List.copyOf(slots);
        List<Word> words = new ArrayList<>();
        for (Slot slot : ordered) {
            Slot first = firstParts.get(slot);
            String pointer =
                    first == null ? "" : "See " + grid.labelAt(first.start()) + " " + Clue.headingOf(first.direction());
            ClueText clue = texts.getOrDefault(slot, ClueText.plain(pointer));
            String label = labels.get(slot);
            words.add(new Word(
                    slot.start(),
                    slot.direction(),
                    slot.length(),
                    clue.text(),
                    hints.get(slot),
                    first == null ? null : Collections.binarySearch(ordered, first, Slot.READING_ORDER),
                    grid.labelAt(slot.start()).equals(label) ? null : label,
                    clue.emphasis()));
        }
        return words;
    }
}
