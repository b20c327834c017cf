package dev.gridhall.platform;

import dev.gridhall.refusal.Reason;
import java.text.Normalizer;
import java.util.OptionalInt;

/** Checks on text that comes from users. */
public final class Text {

    private static final int QUOTED_LENGTH = 40;

    private Text() {}

    /** The first character that no text may hold: a control character other than white space, or half a pair. */
    public static OptionalInt firstForbidden(String text) {
        return text.codePoints()
                .filter(c -> (Character.isISOControl(c) && c != '\t' && c != '\n' && c != '\r')
                        || Character.getType(c) == Character.SURROGATE)
                .findFirst();
    }

    /** A name or title: composed, trimmed, on one line and with something to see. */
    public static String line(String field, String text, int maxLength) {
        String line = Normalizer.normalize(text, Normalizer.Form.NFC).strip();
        if (firstForbidden(line).isPresent() || line.codePoints().anyMatch(Text::disturbsLayout)) {
            throw Reason.INVALID_FIELD.because(field + " must be one line, without control characters.");
        }
        if (line.codePoints().noneMatch(Text::isVisible) || line.codePointCount(0, line.length()) > maxLength) {
            throw Reason.INVALID_FIELD.because("%s must be 1 to %d characters.".formatted(field, maxLength));
        }
        return line;
    }

    /** A caller's text, cut short, for use in an error message. */
    public static String quote(String text) {
        return "'" + cut(text, QUOTED_LENGTH) + "'";
    }

    /** At most so many characters, the last an ellipsis if there were more. */
    public static String cut(String text, int maxLength) {
        return text.codePointCount(0, text.length()) <= maxLength
                ? text
                : text.substring(0, text.offsetByCodePoints(0, maxLength - 1)) + "…";
    }

    private static boolean disturbsLayout(int codePoint) {
        boolean separatorOrOverride = codePoint >= 0x2028 && codePoint <= 0x202E;
        boolean isolate = codePoint >= 0x2066 && codePoint <= 0x2069;
        return Character.isISOControl(codePoint) || separatorOrOverride || isolate;
    }

    private static boolean isVisible(int codePoint) {
        return !Character.isSpaceChar(codePoint) && Character.getType(codePoint) != Character.FORMAT;
    }
}
