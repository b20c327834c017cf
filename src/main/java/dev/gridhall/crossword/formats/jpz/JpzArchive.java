package dev.gridhall.crossword.formats.jpz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gridhall.crossword.formats.grid.BadFiles;
import dev.gridhall.platform.text.DecodedText;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Reason;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipInputStream;

/** Unpacks the zip archive in which a .jpz file usually comes. */
public final class JpzArchive {

    /** Caps the unpacked size, leaving room for the largest upload even if all of it is a picture in Base64. */
    private static final int MAX_MEGABYTES = 2;

    private static final int MAX_ENTRIES = 100;

    private JpzArchive() {}

    public static boolean recognises(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1).equals("PK\3\4");
    }

    /** Returns the only puzzle in the zip, whatever its name, and ignores other entries. */
    public static byte[] unpack(byte[] bytes) {
        List<byte[]> puzzles = entries(bytes).stream()
                .filter(entry ->
                        JpzReader.recognises(DecodedText.of(entry, null).text()))
                .toList();
        if (puzzles.size() != 1) {
            throw Reason.NOT_A_CROSSWORD
                    .because("The zip holds %d .jpz puzzles. Send one puzzle's own file.".formatted(puzzles.size()))
                    .breaking(BrokenRule.SEVERAL_PUZZLES);
        }
        return puzzles.get(0);
    }

    private static List<byte[]> entries(byte[] bytes) {
        List<byte[]> entries = new ArrayList<>();
        int room = MAX_MEGABYTES << 20;
        // Entry names are ignored, so they are read as Latin-1, in which no byte is invalid.
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes), ISO_8859_1)) {
            while (zip.getNextEntry() != null) {
                byte[] entry = zip.readNBytes(room + 1);
                room -= entry.length;
                entries.add(entry);
                if (room < 0 || entries.size() > MAX_ENTRIES) {
                    throw BadFiles.tooLarge(
                            "The zip unpacks to more than %d MB or %d files.".formatted(MAX_MEGABYTES, MAX_ENTRIES));
                }
            }
        } catch (IOException | IllegalArgumentException broken) {
            throw BadFiles.cutOff("The zip is damaged, cut off or has a password. Download it again.");
        }
        return entries;
    }
}
