package dev.gridhall.crossword.format;

import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A value in a browser's save that knows its own path, so that every refusal names the place. */
record SaveField(String path, JsonNode node) {

    /** Absent if this field is. */
    SaveField get(String name) {
        if (!isAbsent() && !node.isObject()) {
            throw mustBe("an object");
        }
        return new SaveField(path.isEmpty() ? name : path + "." + name, node.path(name));
    }

    List<SaveField> elements() {
        if (!node.isArray()) {
            throw mustBe("a list");
        }
        return IntStream.range(0, node.size())
                .mapToObj(index -> new SaveField(path + "[" + index + "]", node.path(index)))
                .toList();
    }

    boolean isAbsent() {
        return node.isMissingNode() || node.isNull();
    }

    SaveField required() {
        if (isAbsent()) {
            throw refuse("is missing");
        }
        return this;
    }

    /** Empty if absent. */
    String text(int limit) {
        if (!isAbsent() && !node.isString()) {
            throw mustBe("a string");
        }
        return PlainText.strict(Json.text(node), limit, Reason.INVALID_SAVE, path);
    }

    int wholeNumber(int min, int max) {
        if (!node.isNumber() || !node.canConvertToInt() || node.intValue() < min || node.intValue() > max) {
            throw mustBe("a whole number from %d to %d".formatted(min, max));
        }
        return node.intValue();
    }

    /** False if absent. */
    boolean flag() {
        if (!isAbsent() && !node.isBoolean()) {
            throw mustBe("true or false");
        }
        return !isAbsent() && node.booleanValue();
    }

    Refusal mustBe(String expected) {
        return refuse(isAbsent() ? "is missing; it must be " + expected : "must be " + expected);
    }

    Refusal refuse(String fault) {
        return Reason.INVALID_SAVE.because("%s %s.".formatted(path.isEmpty() ? "The save" : path, fault));
    }
}
