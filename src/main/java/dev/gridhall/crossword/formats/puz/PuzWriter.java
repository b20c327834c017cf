package dev.gridhall.crossword.formats.puz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridhall.crossword.formats.grid.ClueText;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.formats.grid.Renumbering;
import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.platform.text.PlainText;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a .puz file: version 1.3, which every solver opens, unless the text needs the UTF-8 of version 2.0. */
public final class PuzWriter {

    private static final byte[] CHECKSUM_MASK = "ICHEATED".getBytes(US_ASCII);
    private static final int MAX_REBUSES = 255;
    private static final short NORMAL_PUZZLE = 1;

    private final Puzzle puzzle;
    /** The texts to write, in the file's order: title, author, copyright, the clues and the notes. */
    private final List<String> texts;

    private final Charset charset;
    private final List<String> rebuses;

    private PuzWriter(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.texts = texts(puzzle);
        List<String> answers = puzzle.cells().stream()
                .filter(Objects::nonNull)
                .map(Cell::answer)
                .distinct()
                .toList();
        this.charset = Stream.concat(texts.stream(), answers.stream()).allMatch(PuzText::isLatin1) ? ISO_8859_1 : UTF_8;
        // A cell holds one byte, so in a UTF-8 file an accented letter must be stored as a rebus.
        this.rebuses = answers.stream()
                .filter(answer -> answer.getBytes(charset).length > 1)
                .toList();
    }

    public static byte[] write(Puzzle puzzle) {
        requireFit(puzzle);
        return new PuzWriter(puzzle).write();
    }

    private static void requireFit(Puzzle puzzle) {
        Grid grid = Grid.of(puzzle);
        for (Square square : Grid.squares(puzzle.rows(), puzzle.cols())) {
            Cell cell = puzzle.cellAt(square);
            if (cell != null && (cell.barAbove() || cell.barLeft())) {
                throw cannotHold("bars");
            }
            if (cell != null && !fits(cell.answer())) {
                throw cannotHold("the answer at %s: its cells take Western letters, digits and most signs only"
                        .formatted(square));
            }
        }
        if (!grid.runs().equals(Slot.allOf(puzzle))) {
            throw cannotHold("a grid whose words are not exactly its runs of two or more cells");
        }
    }

    /** Whether .puz can store an answer: Western letters, no leading block sign, and no rebus table separator. */
    private static boolean fits(String answer) {
        return PuzText.WESTERN.newEncoder().canEncode(answer) && !answer.matches("[.:].*|.+[:;].*|;.+");
    }

    private static List<String> texts(Puzzle puzzle) {
        Credits credits = puzzle.credits();
        Stream<String> clues = puzzle.words().stream()
                .sorted(Comparator.comparing(Slot::of, Slot.READING_ORDER))
                .map(word -> word.emphasis().isEmpty()
                        ? word.clue()
                        : ClueText.of(word).toHtml());
        return Stream.of(
                        Stream.of(credits.title(), credits.author(), credits.copyright()),
                        clues,
                        Stream.of(Renumbering.notes(puzzle, Grid.of(puzzle).numbered())))
                .flatMap(part -> part.map(text -> PuzText.typed(PlainText.clean(Objects.requireNonNullElse(text, "")))))
                .toList();
    }

    private byte[] write() {
        if (rebuses.size() > MAX_REBUSES) {
            throw cannotHold("more than %d different rebus cells".formatted(MAX_REBUSES));
        }
        byte[] solution = perCell(Puz.BLOCK, this::firstLetter);
        byte[] played = perCell(Puz.BLOCK, cell -> cell.given() ? firstLetter(cell) : Puz.UNFILLED);
        byte[] marks = perCell(
                0, cell -> (cell.circled() || cell.shaded() ? Puz.CIRCLED : 0) | (cell.given() ? Puz.REVEALED : 0));

        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(header(solution, played));
        file.writeBytes(solution);
        file.writeBytes(played);
        texts.forEach(text -> file.writeBytes((text + '\0').getBytes(charset)));
        if (!rebuses.isEmpty()) {
            file.writeBytes(section(Puz.REBUS_GRID, perCell(0, cell -> rebuses.indexOf(cell.answer()) + 1)));
            file.writeBytes(section(Puz.REBUS_TABLE, rebusTable()));
        }
        if (!Arrays.equals(marks, new byte[marks.length])) {
            file.writeBytes(section(Puz.MARKS, marks));
        }
        return file.toByteArray();
    }

    private byte[] header(byte[] solution, byte[] played) {
        byte[] shape = buffer(Puz.HEADER_LENGTH - Puz.WIDTH_AT)
                .put((byte) puzzle.cols())
                .put((byte) puzzle.rows())
                .putShort((short) puzzle.words().size())
                .putShort(NORMAL_PUZZLE)
                .array();
        byte[][] parts = {shape, solution, played, summedText()};
        // The header holds each part's checksum XORed with the mask: four low bytes, then four high bytes.
        byte[] masked = CHECKSUM_MASK.clone();
        for (int part = 0; part < parts.length; part++) {
            short sum = checksum(parts[part]);
            masked[part] ^= (byte) sum;
            masked[part + parts.length] ^= (byte) (sum >> Byte.SIZE);
        }
        return buffer(Puz.HEADER_LENGTH)
                .putShort(checksum(parts))
                .put(Puz.MAGIC.getBytes(US_ASCII))
                .putShort(checksum(shape))
                .put(masked)
                .put(Puz.VERSION_AT, (charset.equals(UTF_8) ? "2.0" : "1.3").getBytes(US_ASCII))
                .put(Puz.WIDTH_AT, shape)
                .array();
    }

    /** The texts as the checksum covers them: a clue without its NUL, any other text with it, and no empty text. */
    private byte[] summedText() {
        int firstClue = texts.size() - 1 - puzzle.words().size();
        StringBuilder summed = new StringBuilder();
        for (int index = 0; index < texts.size(); index++) {
            boolean clue = index >= firstClue && index < texts.size() - 1;
            summed.append(texts.get(index)).append(clue || texts.get(index).isEmpty() ? "" : "\0");
        }
        return summed.toString().getBytes(charset);
    }

    private byte[] rebusTable() {
        return IntStream.range(0, rebuses.size())
                .mapToObj(key -> (key < 10 ? " " : "") + key + ":" + rebuses.get(key) + ";")
                .collect(Collectors.joining())
                .getBytes(charset);
    }

    private byte[] perCell(int block, ToIntFunction<Cell> value) {
        byte[] bytes = new byte[puzzle.cells().size()];
        for (int index = 0; index < bytes.length; index++) {
            Cell cell = puzzle.cells().get(index);
            bytes[index] = (byte) (cell == null ? block : value.applyAsInt(cell));
        }
        return bytes;
    }

    private byte firstLetter(Cell cell) {
        if (charset.equals(ISO_8859_1)) {
            return cell.answer().getBytes(charset)[0];
        }
        char plain = Normalizer.normalize(cell.answer(), Normalizer.Form.NFD).charAt(0);
        return (byte) (US_ASCII.newEncoder().canEncode(plain) ? plain : 'X');
    }

    private static byte[] section(String name, byte[] data) {
        return buffer(Puz.SECTION_HEADER_LENGTH + data.length + 1)
                .put(name.getBytes(US_ASCII))
                .putShort((short) data.length)
                .putShort(checksum(data))
                .put(data)
                .array();
    }

    /** Computes the .puz checksum: a 16-bit sum that is rotated right by one bit before each byte is added. */
    private static short checksum(byte[]... parts) {
        int sum = 0;
        for (byte[] part : parts) {
            for (byte value : part) {
                sum = (((sum >>> 1) | (sum << 15)) + Byte.toUnsignedInt(value)) & 0xFFFF;
            }
        }
        return (short) sum;
    }

    private static ByteBuffer buffer(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static Refusal cannotHold(String what) {
        return Reason.NOT_EXPORTABLE.because("A .puz file cannot hold %s. Export the puzzle as ipuz.".formatted(what));
    }
}
