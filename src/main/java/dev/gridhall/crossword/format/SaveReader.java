package dev.gridhall.crossword.format;

import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.crossword.rules.Penalty;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.refusal.Reason;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads a browser's save. Only the grid and the words are required; older saves lack any of the rest. */
final class SaveReader {

    private static final String STORAGE_KEY = "umnyaut_current_game_state";
    private static final int MAX_NAME_LENGTH = 100;
    private static final long MAX_TIMER_SECONDS = Duration.ofDays(365).toSeconds();
    private static final Instant LATEST = Instant.parse("9999-12-31T00:00:00Z");

    private SaveReader() {}

    static BrowserGame read(byte[] json) {
        SaveField save = new SaveField("", unwrap(json));
        SaveField crossword = save.get("crosswordData").required();
        Puzzle puzzle = SavedPuzzle.read(crossword);
        return new BrowserGame(
                PlainText.orNull(id(crossword.get("id"))),
                puzzle,
                difficulty(crossword.get("difficulty")),
                PlainText.orNull(crossword.get("category").text(MAX_NAME_LENGTH)),
                letters(save.get("userGrid"), puzzle),
                timer(save.get("timer")),
                penalties(save.get("wordPenalties"), puzzle.words().size()),
                savedAt(save.get("savedAt")));
    }

    /** localStorage holds strings, so a save copied from it is often JSON inside a JSON string, perhaps under its key. */
    private static JsonNode unwrap(byte[] json) {
        JsonNode root = Json.parse(Encodings.decode(json, null, Reason.MALFORMED_REQUEST), Reason.MALFORMED_REQUEST);
        if (root.isMissingNode()) {
            throw Reason.MALFORMED_REQUEST.because("The body is empty. Send the browser's saved game as JSON.");
        }
        JsonNode save = root.has(STORAGE_KEY) ? root.path(STORAGE_KEY) : root;
        return save.isString() ? Json.parse(save.asString(), Reason.MALFORMED_REQUEST) : save;
    }

    private static String id(SaveField field) {
        return field.node().isIntegralNumber() && field.node().canConvertToLong()
                ? Json.text(field.node())
                : field.text(MAX_NAME_LENGTH);
    }

    private static Difficulty difficulty(SaveField field) {
        return switch (field.text(MAX_NAME_LENGTH).toLowerCase(Locale.ROOT)) {
            case "easy" -> Difficulty.EASY;
            case "medium", "" -> Difficulty.MEDIUM;
            case "hard" -> Difficulty.HARD;
            default -> throw field.mustBe("easy, medium or hard");
        };
    }

    private static List<String> letters(SaveField grid, Puzzle puzzle) {
        if (grid.isAbsent() || grid.elements().isEmpty()) {
            return Collections.nCopies(puzzle.cells().size(), "");
        }
        List<String> letters = new ArrayList<>();
        for (SaveField cell : SavedPuzzle.cells(grid, puzzle.rows(), puzzle.cols())) {
            String letter = SavedPuzzle.letter(cell);
            if (!letter.isEmpty() && puzzle.cells().get(letters.size()) == null) {
                throw cell.refuse("holds a letter, but the grid has a block there");
            }
            letters.add(letter);
        }
        return letters;
    }

    private static long timer(SaveField field) {
        if (field.isAbsent()) {
            return 0;
        }
        double seconds = field.node().doubleValue(Double.NaN);
        if (!(seconds >= 0 && seconds <= MAX_TIMER_SECONDS)) {
            throw field.mustBe("a number of seconds from 0 to " + MAX_TIMER_SECONDS);
        }
        return (long) seconds;
    }

    private static List<Penalty> penalties(SaveField field, int wordCount) {
        List<Penalty> penalties = new ArrayList<>(Collections.nCopies(wordCount, Penalty.NONE));
        // JSON.stringify turns a Map into {}, whatever it held.
        if (field.isAbsent() || (field.node().isObject() && field.node().isEmpty())) {
            return penalties;
        }
        for (SaveField element : field.elements()) {
            if (!element.node().isArray() || element.node().size() != 2) {
                throw element.mustBe("a pair [wordIndex, {hint, letters}]");
            }
            SaveField word = element.elements().get(0);
            int index = word.wholeNumber(0, Integer.MAX_VALUE);
            if (index >= wordCount) {
                throw word.refuse(
                        "is a penalty for word %d, but the words count from 0 to %d".formatted(index, wordCount - 1));
            }
            SaveField hints = element.elements().get(1).required();
            Penalty earlier = penalties.get(index);
            penalties.set(
                    index,
                    new Penalty(
                            hints.get("hint").flag() || earlier.hint(),
                            hints.get("letters").flag() || earlier.letters()));
        }
        return penalties;
    }

    /** From Date.toISOString() or Date.now(). */
    private static @Nullable Instant savedAt(SaveField field) {
        JsonNode node = field.node();
        boolean millis = node.isIntegralNumber() && node.canConvertToLong();
        if (!millis && field.text(MAX_NAME_LENGTH).isEmpty()) {
            return null;
        }
        try {
            Instant savedAt =
                    millis ? Instant.ofEpochMilli(node.longValue()) : Instant.parse(field.text(MAX_NAME_LENGTH));
            if (savedAt.isBefore(Instant.EPOCH) || savedAt.isAfter(LATEST)) {
                throw field.mustBe("in the years 1970 to 9999");
            }
            return savedAt;
        } catch (DateTimeException unreadable) {
            throw field.mustBe("an instant such as 2026-02-07T18:21:09.114Z");
        }
    }
}
