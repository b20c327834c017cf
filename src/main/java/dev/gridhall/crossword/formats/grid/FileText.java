package dev.gridhall.crossword.formats.grid;

import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.platform.text.PlainText;
import java.util.stream.IntStream;

/** Cleans a puzzle file's texts, and truncates those that are too long: a long note is no reason to refuse a puzzle. */
public final class FileText {

    public static final int MAX_CLUE_LENGTH = 2000;

    private static final int MAX_LABEL_LENGTH = 40;
    public static final int MAX_NAME_LENGTH = 200;
    private static final int MAX_COPYRIGHT_LENGTH = 500;
    private static final int MAX_NOTES_LENGTH = 4000;

    /** Caps a file's tags, entities and braces, at about twice what the largest, fully styled puzzle needs. */
    private static final int MAX_MARKUP = 40_000;

    private FileText() {}

    /** Refuses a file with too many tags, entities and braces, which are far slower to parse than plain text. */
    public static void requireLittleMarkup(byte[] file) {
        if (IntStream.range(0, file.length)
                        .map(index -> file[index])
                        .filter(sign -> sign == '<' || sign == '&' || sign == '{')
                        .count()
                > MAX_MARKUP) {
            throw BadFiles.tooLarge("The file holds more markup than any crossword needs.");
        }
    }

    public static String label(String text) {
        return clip(text, MAX_LABEL_LENGTH);
    }

    public static String clue(String text) {
        return clip(text, MAX_CLUE_LENGTH);
    }

    public static Credits credits(String title, String author, String copyright, String notes) {
        return new Credits(
                PlainText.orNull(clip(title, MAX_NAME_LENGTH)),
                PlainText.orNull(clip(author, MAX_NAME_LENGTH)),
                PlainText.orNull(clip(copyright, MAX_COPYRIGHT_LENGTH)),
                PlainText.orNull(clip(notes, MAX_NOTES_LENGTH)));
    }

    /** Cleans and truncates a text. Cleaning is slow, so it sees only twice the limit: a margin for dropped spaces. */
    private static String clip(String text, int limit) {
        return text.isEmpty() ? text : PlainText.clip(text.substring(0, Math.min(text.length(), 2 * limit)), limit);
    }
}
