package dev.gridhall.crossword.formats.grid;

import dev.gridhall.crossword.rules.Emphasis;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** A clue as one line of plain text, with the parts that its file has in italics or bold. */
public record ClueText(String text, List<Emphasis> emphasis) {

    // These two Unicode noncharacters stand in for the emphasis tags while the clue's text is cleaned.
    private static final char OPEN = '\uFDD0';
    private static final char CLOSE = '\uFDD1';

    private static final Pattern TAG =
            Pattern.compile("(?i)<(/?)(?:i|b|em|strong)(?:\\s++[\\w-]++\\s*+=[^<>]*+)?\\s*+>");

    public static ClueText plain(String text) {
        return new ClueText(FileText.clue(text), List.of());
    }

    public static ClueText ofHtml(String html) {
        String marked = FileText.clue(Html.toText(
                TAG.matcher(html).replaceAll(tag -> String.valueOf(tag.group(1).isEmpty() ? OPEN : CLOSE))));
        StringBuilder text = new StringBuilder();
        BitSet emphasised = new BitSet();
        int depth = 0;
        for (int index = 0; index < marked.length(); index++) {
            char next = marked.charAt(index);
            if (next == OPEN || next == CLOSE) {
                depth = Math.max(0, depth + (next == OPEN ? 1 : -1));
            } else if (next != ' ' || (!text.isEmpty() && text.charAt(text.length() - 1) != ' ')) {
                emphasised.set(text.length(), depth > 0);
                text.append(next);
            }
        }
        String clue = text.toString().stripTrailing();
        emphasised.clear(clue.length(), text.length());
        List<Emphasis> parts = new ArrayList<>();
        for (int start = emphasised.nextSetBit(0);
                start >= 0;
                start = emphasised.nextSetBit(emphasised.nextClearBit(start))) {
            parts.add(new Emphasis(start, emphasised.nextClearBit(start)));
        }
        return new ClueText(clue, parts);
    }

    public static ClueText of(Word word) {
        return new ClueText(word.clue(), word.emphasis());
    }

    /** Writes the clue as HTML, with all of its emphasis as italics. */
    public String toHtml() {
        StringBuilder html = new StringBuilder();
        int done = 0;
        for (Emphasis part : emphasis) {
            html.append(Html.escape(text.substring(done, part.start())));
            html.append("<i>")
                    .append(Html.escape(text.substring(part.start(), part.end())))
                    .append("</i>");
            done = part.end();
        }
        return html.append(Html.escape(text.substring(done))).toString();
    }

    ClueText followedBy(String separator, ClueText more) {
        return ofHtml(toHtml() + separator + more.toHtml());
    }

    public Word wordAt(Slot slot) {
        return new Word(slot.start(), slot.direction(), slot.length(), text, null, null, null, emphasis);
    }
}
