package dev.gridhall.crossword.formats.puz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gridhall.crossword.formats.grid.BadFiles;
import dev.gridhall.crossword.formats.grid.Cells;
import dev.gridhall.crossword.formats.grid.Clue;
import dev.gridhall.crossword.formats.grid.ClueText;
import dev.gridhall.crossword.formats.grid.FileText;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Cell.Trait;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.crossword.rules.Word;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a .puz file. Checksums are not checked: edited files often have wrong ones and are otherwise sound. */
public final class PuzReader {

    private static final int STATE_NO_SOLUTION = 2;
    private static final String TIMER = "LTIM";
    private static final Set<String> GRID_SECTIONS = Set.of(Puz.REBUS_GRID, Puz.REBUS_TABLE, Puz.MARKS);
    private static final Pattern REBUS_ENTRY = Pattern.compile("(\\d{1,3}) ?:([^;]*+)");

    private final ByteBuffer file;
    private final int rows;
    private final int cols;
    private final Map<String, byte[]> sections = new HashMap<>();

    private PuzReader(ByteBuffer file) {
        this.file = file;
        this.rows = Byte.toUnsignedInt(file.get(Puz.HEIGHT_AT));
        this.cols = Byte.toUnsignedInt(file.get(Puz.WIDTH_AT));
    }

    public static boolean recognises(byte[] bytes) {
        return start(bytes) >= 0;
    }

    public static Puzzle read(byte[] bytes) {
        int start = start(bytes);
        if (bytes.length - start < Puz.HEADER_LENGTH) {
            throw cutOff("header");
        }
        return new PuzReader(ByteBuffer.wrap(bytes).position(start).slice().order(ByteOrder.LITTLE_ENDIAN)).read();
    }

    /** Finds the header's offset, negative if there is none. Mail and download tools leave bytes in front of it. */
    private static int start(byte[] bytes) {
        return new String(bytes, ISO_8859_1).indexOf(Puz.MAGIC, Puz.MAGIC_AT) - Puz.MAGIC_AT;
    }

    private Puzzle read() {
        Puzzle.requireSize(rows, cols);
        requireOpenSolution(file.getShort(Puz.STATE_AT));
        file.position(Puz.HEADER_LENGTH);
        byte[] solution = bytes(rows * cols, "solution");
        byte[] played = bytes(rows * cols, "grid");
        String title = PuzText.plain(text("title"));
        String author = PuzText.plain(text("author"));
        String copyright = PuzText.plain(text("copyright"));
        int clueCount = Short.toUnsignedInt(file.getShort(Puz.CLUE_COUNT_AT));
        Clue.requireCount(clueCount);
        List<ClueText> clues = IntStream.range(0, clueCount)
                .mapToObj(index -> PuzText.clue(text("clues")))
                .toList();
        Credits credits = FileText.credits(title, author, copyright, lastText());
        readSections();

        Grid grid = grid(solution, played);
        grid.requireAnswers();
        return grid.toPuzzle(words(grid.runs(), clues), credits);
    }

    private static void requireOpenSolution(int state) {
        if (state == STATE_NO_SOLUTION) {
            throw Reason.NO_SOLUTION.because(
                    "The file was published with no solution, so it cannot be checked or scored.");
        }
        if (state != 0) {
            throw Reason.PUZZLE_LOCKED.because(
                    "The file is locked: its solution is scrambled. Unlock it with the publisher's key and save it again.");
        }
    }

    private static List<Word> words(List<Slot> runs, List<ClueText> clues) {
        Clue.requireSome(clues);
        if (runs.size() != clues.size()) {
            throw Reason.INVALID_PUZZLE
                    .because("The grid has %d words, but the file has %d clues.".formatted(runs.size(), clues.size()))
                    .breaking(BrokenRule.CLUES_MISMATCH);
        }
        return IntStream.range(0, runs.size())
                .mapToObj(index -> clues.get(index).wordAt(runs.get(index)))
                .toList();
    }

    private Grid grid(byte[] solution, byte[] played) {
        byte[] marks = perCell(Puz.MARKS);
        byte[] rebusKeys = perCell(Puz.REBUS_GRID);
        Map<Integer, String> rebuses = rebusTable();
        boolean hasGivens = hasGivens(solution, played, marks);
        Map<Square, Cell> cells = new HashMap<>();
        for (int index = 0; index < solution.length; index++) {
            if (Puz.isBlock(solution[index])) {
                continue;
            }
            Square square = new Square(index / cols, index % cols);
            String answer = rebusKeys[index] == 0
                    ? new String(solution, index, 1, PuzText.WESTERN)
                    : rebuses.get(Byte.toUnsignedInt(rebusKeys[index]) - 1);
            if (answer == null) {
                throw Reason.INVALID_PUZZLE
                        .because("The rebus at %s is not in the file's rebus table.".formatted(square))
                        .atSquare(square.row(), square.col());
            }
            boolean circled = (marks[index] & Puz.CIRCLED) != 0;
            boolean shaded = (marks[index] & Puz.PENCIL) != 0 && played[index] == Puz.UNFILLED;
            boolean given = hasGivens && (marks[index] & Puz.REVEALED) != 0;
            cells.put(
                    square,
                    Cells.answering(List.of(answer))
                            .with(Trait.CIRCLED, circled)
                            .with(Trait.GIVEN, given)
                            .with(Trait.SHADED, shaded));
        }
        return new Grid(rows, cols, cells);
    }

    /** Whether revealed cells are given letters. The format stores both alike, so only an unplayed file counts. */
    private boolean hasGivens(byte[] solution, byte[] played, byte[] marks) {
        int[] open = IntStream.range(0, solution.length)
                .filter(index -> !Puz.isBlock(solution[index]))
                .toArray();
        return !sections.containsKey(TIMER)
                && IntStream.of(open).anyMatch(index -> (marks[index] & Puz.REVEALED) == 0)
                && IntStream.of(open)
                        .allMatch(index ->
                                played[index] == ((marks[index] & Puz.REVEALED) == 0 ? Puz.UNFILLED : solution[index]));
    }

    private Map<Integer, String> rebusTable() {
        return REBUS_ENTRY
                .matcher(PuzText.decode(sections.getOrDefault(Puz.REBUS_TABLE, new byte[0])))
                .results()
                .collect(Collectors.toMap(
                        entry -> Integer.valueOf(entry.group(1)), entry -> entry.group(2), (first, second) -> first));
    }

    private byte[] perCell(String section) {
        byte[] data = sections.getOrDefault(section, new byte[rows * cols]);
        if (data.length < rows * cols) {
            throw Reason.INVALID_PUZZLE.because("The file's %s section is shorter than its grid.".formatted(section));
        }
        return data;
    }

    /** Reads the optional sections until the bytes form none, since files often end with a line break or padding. */
    private void readSections() {
        while (file.remaining() >= Puz.SECTION_HEADER_LENGTH) {
            if (file.get(file.position()) == 0) {
                file.get();
                continue;
            }
            String name = new String(bytes(4, "sections"), ISO_8859_1);
            int length = Short.toUnsignedInt(file.getShort());
            file.getShort();
            if (length > file.remaining() && !GRID_SECTIONS.contains(name)) {
                return;
            }
            sections.putIfAbsent(name, bytes(length, name + " section"));
        }
    }

    private String text(String part) {
        int length = lengthOfText();
        if (length == file.remaining()) {
            throw cutOff(part);
        }
        String text = PuzText.decode(bytes(length, part));
        file.get();
        return text;
    }

    /** Reads the notes, which are the last text. Old files end without them, or without their NUL. */
    private String lastText() {
        return PuzText.plain(PuzText.decode(bytes(lengthOfText(), "notes")));
    }

    private int lengthOfText() {
        int length = 0;
        while (length < file.remaining() && file.get(file.position() + length) != 0) {
            length++;
        }
        return length;
    }

    private byte[] bytes(int length, String part) {
        if (length > file.remaining()) {
            throw cutOff(part);
        }
        byte[] bytes = new byte[length];
        file.get(bytes);
        return bytes;
    }

    private static Refusal cutOff(String part) {
        return BadFiles.cutOff("The file is cut off in its %s. Download it again.".formatted(part));
    }
}
