package dev.gridhall.crossword.formats.xd;

import dev.gridhall.crossword.formats.grid.BadFiles;
import dev.gridhall.crossword.formats.grid.Cells;
import dev.gridhall.crossword.formats.grid.Clue;
import dev.gridhall.crossword.formats.grid.ClueText;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.formats.xd.XdSections.Line;
import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.platform.text.PlainText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the clues of an .xd file, such as "A1. Sadness ~ HEARTACHE". The grid has no numbers, so it gets the standard
 * ones. A clue whose answer does not fit the slot of its number is moved to the slot that spells it.
 */
final class XdClues {

    private static final Pattern CLUE =
            Pattern.compile("([A-Zad]?)(\\d{1,4})\\s*+(?:\\.|\\^([^:]*+):)(.*)", Pattern.DOTALL);

    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Map<String, List<Direction>> GROUPS = Map.of(
            "A", List.of(Direction.HORIZONTAL), "D", List.of(Direction.VERTICAL), "", List.of(Direction.values()));

    private final XdSections file;
    private final XdGrid source;
    private final List<Written> written = new ArrayList<>();
    private final Map<String, String> hints = new HashMap<>();

    /** The slots of each clue. A clue without an A or D before its number gets both slots that start there. */
    private final List<List<Slot>> slots;

    XdClues(XdSections file, XdGrid source) {
        this.file = file;
        this.source = source;
        source.grid().requireAnswers();
        file.lines("clues").forEach(this::read);
        Clue.requireCount(written.size());
        this.slots = place();
    }

    static boolean isClue(Line line) {
        return CLUE.matcher(line.text()).matches();
    }

    List<Clue> clues() {
        List<Clue> clues = new ArrayList<>();
        for (int index = 0; index < written.size(); index++) {
            Written clue = written.get(index);
            clues.add(new Clue(
                    slots.get(index).get(0).direction(),
                    index,
                    clue.number(),
                    clue.number(),
                    List.of(),
                    slots.get(index).stream()
                            .flatMap(slot -> slot.squares().stream())
                            .toList(),
                    text(clue.text()),
                    PlainText.orNull(text(hints.getOrDefault(clue.group() + clue.number(), ""))
                            .text()),
                    ""));
        }
        return clues;
    }

    /** The grid, with the cells filled in whose answers appear only in the clues. */
    Grid completedGrid() {
        Map<Square, Set<String>> found = new HashMap<>();
        for (int index = 0; index < written.size(); index++) {
            List<Square> squares = slots.get(index).get(0).squares();
            for (String answer : written.get(index).answers()) {
                int[] signs = withoutSplits(answer).codePoints().toArray();
                for (int step = 0; signs.length == squares.size() && step < signs.length; step++) {
                    if (source.isAnsweredByClues(squares.get(step))) {
                        found.computeIfAbsent(squares.get(step), square -> new LinkedHashSet<>())
                                .add(source.cellOf(Character.toString(signs[step]))
                                        .answer());
                    }
                }
            }
        }
        return source.grid().withEach((square, cell) -> {
            if (!found.containsKey(square)) {
                return cell;
            }
            Cell answered = Cells.answering(List.copyOf(found.get(square)));
            return new Cell(answered.answer(), answered.alternatives(), cell.traits(), "", "");
        });
    }

    /** Parses one line of the clues section, ignoring clue groups other than across (A) and down (D). */
    private void read(Line line) {
        Matcher clue = CLUE.matcher(line.text());
        if (!clue.matches()) {
            throw line.refuse("A clue is written on one line, as \"A1. Clue ~ ANSWER\".");
        }
        String group = clue.group(1).toUpperCase(Locale.ROOT);
        String number = Integer.valueOf(clue.group(2)).toString();
        List<String> parts = parts(clue.group(4));
        String text = parts.get(0);
        String key = Objects.requireNonNullElse(clue.group(3), "").strip().toLowerCase(Locale.ROOT);
        if (clue.group(3) == null && GROUPS.containsKey(group)) {
            List<String> answers =
                    parts.stream().skip(1).filter(answer -> !answer.isEmpty()).toList();
            written.add(new Written(line, group, number, text, new ArrayList<>(answers)));
        } else if (key.equals("hint")) {
            hints.putIfAbsent(group + number, text);
        } else if (key.matches("alt\\d*") && !written.isEmpty()) {
            written.get(written.size() - 1).answers().add(text);
        }
    }

    /** Splits a line into clue and answers at the last tilde, and at those before capitals: a clue may hold a tilde. */
    private static List<String> parts(String line) {
        Deque<String> parts = new ArrayDeque<>();
        String rest = line.replace('\t', ' ') + " ";
        for (int mark = rest.lastIndexOf(" ~ ");
                mark >= 0 && parts.size() < Cell.MAX_ANSWERS;
                mark = rest.lastIndexOf(" ~ ")) {
            String answer = rest.substring(mark + 2).strip();
            if (!parts.isEmpty() && !answer.matches("[^\\s\\p{Ll}]++")) {
                break;
            }
            parts.addFirst(answer);
            rest = rest.substring(0, mark + 1);
        }
        parts.addFirst(rest.strip());
        return List.copyOf(parts);
    }

    private List<List<Slot>> place() {
        Grid numbered = source.grid().numbered();
        List<Slot> runs = numbered.runs();
        Map<String, List<Slot>> byNumber =
                runs.stream().collect(Collectors.groupingBy(run -> numbered.labelAt(run.start())));
        List<List<Slot>> places = new ArrayList<>();
        List<Integer> strays = new ArrayList<>();
        Set<Slot> free = new LinkedHashSet<>(runs);
        for (Written clue : written) {
            List<Slot> named = byNumber.getOrDefault(clue.number(), List.of()).stream()
                    .filter(clue::mayTake)
                    .toList();
            if (isSpelledBy(named, clue)) {
                named.forEach(free::remove);
            } else {
                strays.add(places.size());
            }
            places.add(named);
        }
        Map<String, List<Slot>> freeBySpelling = free.stream().collect(Collectors.groupingBy(this::spelling));
        List<Integer> unmatched = new ArrayList<>();
        for (int index : strays) {
            Written clue = written.get(index);
            Optional<Slot> elsewhere = clue.spellings()
                    .flatMap(answer -> freeBySpelling.getOrDefault(answer, List.of()).stream())
                    .filter(slot -> clue.mayTake(slot) && free.contains(slot))
                    .findFirst();
            if (elsewhere.isPresent()) {
                places.set(index, List.of(elsewhere.get()));
                free.remove(elsewhere.get());
            } else if (clue.spellings()
                    .map(answer -> new StringBuilder(answer).reverse().toString())
                    .anyMatch(freeBySpelling::containsKey)) {
                throw BadFiles.notStraight("line " + clue.line().number());
            } else if (places.get(index).isEmpty()) {
                throw clue.line().refuse("The grid has no word %s%s.".formatted(clue.group(), clue.number()));
            } else {
                unmatched.add(index);
            }
        }
        // A theme may write a few answers differently from their cells, but not most of them.
        if (2 * unmatched.size() > written.size()) {
            throw written.get(unmatched.get(0))
                    .line()
                    .refuse("This answer is not in the grid, and nor are most others.");
        }
        return places;
    }

    /** Whether the clue's answer fits its slot. A word with a rebus always fits, as files spell those in too many ways. */
    private boolean isSpelledBy(List<Slot> named, Written clue) {
        if (named.size() != 1) {
            return !named.isEmpty();
        }
        return clue.answers().isEmpty()
                || !named.get(0).squares().stream().allMatch(source::isPlainLetter)
                || clue.spellings().anyMatch(spelling(named.get(0))::equals);
    }

    private String spelling(Slot slot) {
        return letters(slot.squares().stream()
                .map(square -> Objects.requireNonNull(source.grid().cells().get(square))
                        .answer())
                .collect(Collectors.joining()));
    }

    private static String letters(String answer) {
        return NOT_A_LETTER.matcher(PlainText.clean(answer)).replaceAll("").toUpperCase(Locale.ROOT);
    }

    private String withoutSplits(String answer) {
        return PlainText.unspaced(
                answer.replace(file.field("splitcharacter"), "").replace("|", ""));
    }

    /** Converts a clue's markup. In files without headings, from before version 4, a backslash is a line break. */
    private ClueText text(String text) {
        return ClueText.ofHtml(Xdown.toHtml(file.isHeaded() || text.contains("{\\") ? text : text.replace('\\', ' ')));
    }

    private record Written(Line line, String group, String number, String text, List<String> answers) {

        boolean mayTake(Slot slot) {
            return GROUPS.getOrDefault(group, List.of()).contains(slot.direction());
        }

        /** Spells each answer both whole and up to its first space, since what follows a space may be a remark. */
        Stream<String> spellings() {
            return answers.stream()
                    .flatMap(answer -> Stream.of(answer, answer.split("\\s", 2)[0]))
                    .map(XdClues::letters);
        }
    }
}
