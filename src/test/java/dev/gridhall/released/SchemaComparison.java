package dev.gridhall.released;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** Compares the schemas of one direction: a request may only accept more, and a reply may only promise more. */
final class SchemaComparison {

    enum Direction {
        REQUEST,
        REPLY
    }

    private static final Set<String> UPPER_LIMITS =
            Set.of("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties");
    private static final Set<String> LOWER_LIMITS =
            Set.of("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties");
    private static final Set<String> PROSE = Set.of("title", "description", "example", "examples", "deprecated");
    private static final Set<String> STRUCTURE =
            Set.of("type", "enum", "properties", "required", "items", "prefixItems", "additionalProperties");

    private final JsonNode releasedDocument;
    private final JsonNode todaysDocument;
    private final boolean request;
    private final BiConsumer<String, String> report;
    private final Set<List<Schema>> comparedComponents = new HashSet<>();

    SchemaComparison(JsonNode released, JsonNode today, Direction direction, BiConsumer<String, String> report) {
        this.releasedDocument = released;
        this.todaysDocument = today;
        this.request = direction == Direction.REQUEST;
        this.report = report;
    }

    void compare(String place, JsonNode released, JsonNode today) {
        List<Schema> forms = Schema.formsOf(today, todaysDocument);
        List<Schema> added = new ArrayList<>(forms);
        for (Schema old : Schema.formsOf(released, releasedDocument)) {
            Optional<Schema> now = counterpart(old, forms);
            now.ifPresent(added::remove);
            if (old.type().equals("null")) {
                reportIf(request && now.isEmpty(), place, "may no longer be null");
            } else if (now.isEmpty()) {
                report.accept(place, "is no longer " + describe(old));
            } else if (old.name().isEmpty() || isErrorCode(old)) {
                compareForm(place, old, now.get());
            } else if (comparedComponents.add(List.of(old, now.get()))) {
                // Under its own name, so that a change is reported once however many routes use the component.
                compareForm((request ? "request " : "reply ") + old.name(), old, now.get());
            }
        }
        boolean wasAnything = released.isMissingNode() || (released.isObject() && released.isEmpty());
        added.forEach(form -> reportIf(!request && !wasAnything, place, "may now be " + describe(form)));
    }

    private Optional<Schema> counterpart(Schema old, List<Schema> forms) {
        List<Schema> fitting =
                forms.stream().filter(now -> fits(old.type(), now.type())).toList();
        return fitting.stream()
                .filter(now -> now.name().equals(old.name()))
                .findFirst()
                .or(() -> fitting.stream().findFirst());
    }

    private boolean fits(String old, String now) {
        boolean wider = now.equals("anything") || (old.equals("integer") && now.equals("number"));
        return old.equals(now) || (request ? wider : old.equals("anything"));
    }

    private void compareForm(String place, Schema old, Schema now) {
        compareValues(place, old, now);
        compareFields(place, old, now);
        compareElements(place, old, now);
        Set<String> keywords = new TreeSet<>(old.keywords().propertyNames());
        keywords.addAll(now.keywords().propertyNames());
        keywords.removeAll(PROSE);
        keywords.removeAll(STRUCTURE);
        for (String keyword : keywords) {
            JsonNode before = old.get(keyword);
            JsonNode after = now.get(keyword);
            reportIf(
                    !isHarmless(keyword, before, after),
                    place,
                    "changed its %s from %s to %s".formatted(keyword, describe(before), describe(after)));
        }
    }

    /** A keyword that is not known here counts as a constraint, so that no change passes unseen. */
    private boolean isHarmless(String keyword, JsonNode before, JsonNode after) {
        if (keyword.equals("default")) {
            return before.isMissingNode() || before.equals(after);
        }
        JsonNode loose = request ? after : before;
        JsonNode tight = request ? before : after;
        if (loose.isMissingNode() || loose.equals(tight)) {
            return true;
        }
        if (tight.isMissingNode()) {
            return false;
        }
        if (UPPER_LIMITS.contains(keyword) || LOWER_LIMITS.contains(keyword)) {
            int order = loose.decimalValue().compareTo(tight.decimalValue());
            return UPPER_LIMITS.contains(keyword) ? order >= 0 : order <= 0;
        }
        return request
                && keyword.equals("format")
                && before.asString().equals("int32")
                && after.asString().equals("int64");
    }

    private void compareValues(String place, Schema old, Schema now) {
        boolean wasListed = old.keywords().has("enum");
        boolean isListed = now.keywords().has("enum");
        if (wasListed && isListed) {
            Set<String> before = old.members("enum");
            Set<String> after = now.members("enum");
            boolean mayGrow = request || isErrorCode(old);
            before.forEach(value -> reportIf(!after.contains(value), place, "lost the value " + value));
            after.forEach(value -> reportIf(!mayGrow && !before.contains(value), place, "gained the value " + value));
        } else {
            reportIf(request && isListed, place, "now takes only " + now.members("enum"));
            reportIf(!request && wasListed, place, "may now be any value");
        }
    }

    private void compareFields(String place, Schema old, Schema now) {
        Set<String> wasRequired = old.members("required");
        Set<String> isRequired = now.members("required");
        old.get("properties").forEachEntry((name, before) -> {
            String field = place + "." + name;
            JsonNode after = now.get("properties").path(name);
            if (after.isMissingNode()) {
                report.accept(field, "is gone");
            } else {
                reportIf(
                        !request && wasRequired.contains(name) && !isRequired.contains(name), field, "is now optional");
                compare(field, before, after);
            }
        });
        isRequired.forEach(
                name -> reportIf(request && !wasRequired.contains(name), place + "." + name, "is now required"));
    }

    private void compareElements(String place, Schema old, Schema now) {
        // A tuple leaves no element for items to describe.
        if (now.get("maxItems").asInt(Integer.MAX_VALUE)
                > now.get("prefixItems").size()) {
            compareIfEither(place + "[]", old.get("items"), now.get("items"));
        }
        for (int index = 0;
                index
                        < Math.max(
                                old.get("prefixItems").size(),
                                now.get("prefixItems").size());
                index++) {
            compareIfEither(
                    place + "[" + index + "]",
                    old.get("prefixItems").path(index),
                    now.get("prefixItems").path(index));
        }
        JsonNode before = old.get("additionalProperties");
        JsonNode after = now.get("additionalProperties");
        reportIf(request && isFalse(after) && !isFalse(before), place, "now refuses unknown fields");
        compareIfEither(place + ".*", before, after);
    }

    private void compareIfEither(String place, JsonNode before, JsonNode after) {
        if (before.isObject() || after.isObject()) {
            compare(place, before, after);
        }
    }

    private void reportIf(boolean broken, String place, String change) {
        if (broken) {
            report.accept(place, change);
        }
    }

    /** Each route narrows these to a list of its own, and clients are told to expect new ones. */
    private static boolean isErrorCode(Schema form) {
        return form.name().equals("ErrorCode");
    }

    private static boolean isFalse(JsonNode node) {
        return node.isBoolean() && !node.booleanValue();
    }

    private static String describe(Schema form) {
        return form.name().isEmpty() ? form.type() : form.name();
    }

    private static String describe(JsonNode value) {
        return value.isMissingNode() ? "none" : value.isString() ? value.asString() : value.toString();
    }
}
