package dev.gridhall.crossword.formats.grid;

import dev.gridhall.crossword.formats.grid.Clue.Reference;
import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.platform.text.PlainText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds where on the grid a clue's answer goes: by its cells if it lists them, else by its number, else by its place in
 * the list. A linked clue has several slots, and writers say so in three ways: a number such as "2-3", a "continued"
 * list, or cells that turn a corner or jump. But "2-3" may also name the first and last cells of one word.
 */
final class Slots {

    private static final int MAX_PARTS = 50;
    private static final Pattern NUMBERED_PART = Pattern.compile("(?i)(\\d++) ?([ad]?)");
    private static final Pattern FIRST_TO_LAST = Pattern.compile("([\\p{L}\\p{N}]++) ?[\\p{Pd}→] ?([\\p{L}\\p{N}]++)");
    private static final Predicate<String> POINTS_ELSEWHERE =
            Pattern.compile("(?iu)^\\(?(see|см\\.?) \\d|^.?$").asPredicate();

    private final Grid grid;
    private final GridLabels labels;
    private final Map<Direction, List<Slot>> runs;
    private final Map<Direction, Long> clueCounts;

    /** The words that have their own clue, and so cannot be the continuation of a linked clue. */
    private final Set<Reference> standalone;

    /** Whether most of the file's clues are numbered by their first and last cells, as in "3-4". */
    private final boolean namesEnds;

    private int partsNamed;

    Slots(Grid grid, List<Clue> clues) {
        this.grid = grid;
        this.labels = new GridLabels(grid);
        this.runs = grid.runs().stream().collect(Collectors.groupingBy(Slot::direction));
        this.clueCounts = clues.stream().collect(Collectors.groupingBy(Clue::direction, Collectors.counting()));
        this.standalone = clues.stream()
                .filter(clue -> !POINTS_ELSEWHERE.test(clue.text().text()))
                .flatMap(clue -> numbers(clue).stream().limit(1))
                .collect(Collectors.toSet());
        long spans = clues.stream().filter(clue -> span(clue).isPresent()).count();
        this.namesEnds = spans > 1 && 2 * spans > clues.size();
    }

    /** Finds the slots of a clue's answer, in order. Only a linked clue has more than one. */
    List<Slot> of(Clue clue) {
        List<Reference> numbers = numbers(clue);
        if (Math.max(numbers.size(), clue.continued().size()) > MAX_PARTS) {
            throw clue.refuse("has more than %d parts".formatted(MAX_PARTS));
        }
        partsNamed += numbers.size() + clue.continued().size();
        Clue.requireCount(partsNamed);
        List<Slot> parts = new ArrayList<>();
        Optional<Slot> span = span(clue).filter(slot -> namesEnds || !leadsOn(slot));
        if (!clue.cells().isEmpty()) {
            parts.addAll(byCells(clue, numbers.size() > 1 || !clue.continued().isEmpty()));
        } else if (span.isPresent()) {
            if (labels.find(new Reference(firstNumber(clue), null))
                    .equals(Optional.of(span.get().end()))) {
                throw clue.notStraight();
            }
            parts.add(span.get());
        } else if (numbers.isEmpty()) {
            parts.add(byPosition(clue));
        } else {
            numbers.forEach(number -> parts.add(byNumber(clue, number)));
        }
        clue.continued().forEach(number -> parts.add(byNumber(clue, number)));
        return parts.stream().distinct().toList();
    }

    /** The part of a clue's number that names its first square. */
    String firstNumber(Clue clue) {
        return numbers(clue).stream().map(Reference::number).findFirst().orElse("");
    }

    private List<Reference> numbers(Clue clue) {
        if (clue.number().isEmpty()) {
            return List.of();
        }
        List<MatchResult> parts = NUMBERED_PART
                .matcher(clue.number())
                .results()
                .limit(MAX_PARTS + 1)
                .toList();
        if (parts.isEmpty() || labels.has(clue.number())) {
            return List.of(new Reference(clue.number(), clue.direction()));
        }
        return Stream.concat(
                        Stream.of(new Reference(parts.get(0).group(1), clue.direction())),
                        parts.stream().skip(1).map(Slots::laterPart))
                .toList();
    }

    private static Reference laterPart(MatchResult part) {
        return switch (part.group(2).toLowerCase(Locale.ROOT)) {
            case "a" -> new Reference(part.group(1), Direction.HORIZONTAL);
            case "d" -> new Reference(part.group(1), Direction.VERTICAL);
            default -> new Reference(part.group(1), null);
        };
    }

    /** The slot that a clue number such as "3-4" spans, if both labels lie on one run of cells. */
    private Optional<Slot> span(Clue clue) {
        Matcher ends = FIRST_TO_LAST.matcher(clue.number());
        if (!ends.matches() || labels.has(clue.number())) {
            return Optional.empty();
        }
        List<Square> squares = Stream.of(ends.group(1), ends.group(2))
                .flatMap(label -> labels.find(new Reference(label, null)).stream())
                .sorted()
                .toList();
        if (squares.size() < 2) {
            return Optional.empty();
        }
        int steps = grid.runFrom(squares.get(0), clue.direction()).squares().indexOf(squares.get(1));
        return steps < 1 ? Optional.empty() : Optional.of(new Slot(squares.get(0), clue.direction(), steps + 1));
    }

    /** Whether "2-3" is probably a linked clue, because the slot ends at a word that would otherwise have no clue. */
    private boolean leadsOn(Slot slot) {
        String label = grid.labelAt(slot.end());
        return Stream.of(Direction.values())
                .anyMatch(direction -> !label.isEmpty()
                        && grid.startsRun(slot.end(), direction)
                        && !standalone.contains(new Reference(label, direction)));
    }

    /** Splits a clue's cells into slots. If {@code linked}, the clue names several words, which may share a corner. */
    private List<Slot> byCells(Clue clue, boolean linked) {
        List<Square> cells = clue.cells();
        if (!grid.cells().keySet().containsAll(cells)) {
            throw clue.refuse("lists a cell that is a block or off the grid");
        }
        List<Slot> parts = new ArrayList<>();
        int from = 0;
        while (from < cells.size()) {
            Slot listed = stretch(cells.subList(from, cells.size()), clue.direction());
            Slot part = from == 0 || !linked
                    ? listed
                    : withSharedCorner(cells.get(from - 1), listed, parts.get(parts.size() - 1));
            boolean startsWord =
                    from == 0 || grid.isLabelled(part.start()) || grid.startsRun(part.start(), part.direction());
            if (!startsWord || (part.length() == 1 && cells.size() > 1)) {
                throw clue.notStraight();
            }
            parts.add(part);
            from += listed.length();
        }
        return parts;
    }

    /** Extends a linked clue's part back to the corner it shares with the previous part, which some files list once. */
    private Slot withSharedCorner(Square corner, Slot part, Slot before) {
        Direction turned = before.direction() == Direction.HORIZONTAL ? Direction.VERTICAL : Direction.HORIZONTAL;
        boolean shares = (part.direction() == turned || part.length() == 1)
                && corner.step(turned, 1).equals(part.start())
                && grid.startsRun(corner, turned);
        return shares ? new Slot(corner, turned, part.length() + 1) : part;
    }

    /** The straight run, across or down, at the start of a list of cells. */
    private Slot stretch(List<Square> cells, Direction listed) {
        for (Direction direction : Direction.values()) {
            int length = 1;
            while (length < cells.size() && follows(cells.get(length - 1), cells.get(length), direction)) {
                length++;
            }
            if (length > 1) {
                return new Slot(cells.get(0), direction, length);
            }
        }
        return new Slot(cells.get(0), listed, 1);
    }

    private boolean follows(Square square, Square next, Direction direction) {
        boolean newWordAfterBar = grid.isLabelled(next) && grid.startsRun(next, direction);
        return square.step(direction, 1).equals(next) && !newWordAfterBar;
    }

    private Slot byPosition(Clue clue) {
        List<Slot> inOrder = runs.getOrDefault(clue.direction(), List.of());
        if (clueCounts.getOrDefault(clue.direction(), 0L) != inOrder.size()) {
            throw clue.refuse("has no number, and its list does not have one clue for each of the %d words"
                    .formatted(inOrder.size()));
        }
        return inOrder.get(clue.position());
    }

    private Slot byNumber(Clue clue, Reference part) {
        Square start = labels.find(part)
                .orElseThrow(() -> clue.refuse("needs a square numbered %s, which the grid does not have"
                        .formatted(PlainText.quote(part.number()))));
        Direction direction =
                part.direction() != null ? part.direction() : likelierDirection(clue, part.number(), start);
        // A number at the end of a run belongs to a word that is written backwards.
        if (clue.cells().isEmpty()
                && !grid.continues(start, direction)
                && grid.continues(start.step(direction, -1), direction)) {
            throw clue.notStraight();
        }
        return grid.runFrom(start, direction);
    }

    private Direction likelierDirection(Clue clue, String number, Square start) {
        return Stream.of(Direction.values())
                .max(Comparator.comparing((Direction direction) -> grid.startsRun(start, direction))
                        .thenComparing(direction -> !standalone.contains(new Reference(number, direction)))
                        .thenComparing(direction -> direction == clue.direction()))
                .orElseThrow();
    }
}
