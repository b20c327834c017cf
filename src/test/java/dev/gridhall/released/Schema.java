package dev.gridhall.released;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One form that a value may take, with {@code $ref} and {@code allOf} written out, so that two ways of saying the same
 * thing compare as equal.
 *
 * @param name that of the component which it refers to, or empty
 */
record Schema(String name, ObjectNode keywords) {

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    /** A form for each type in a list of types and each branch of a {@code oneOf}. Null is a form like any other. */
    static List<Schema> formsOf(JsonNode node, JsonNode document) {
        ObjectNode own = node.isObject() ? node.asObject().deepCopy() : NODES.objectNode();
        own.remove(List.of("$ref", "allOf", "oneOf", "anyOf"));
        List<Schema> forms = node.path("type").isArray()
                ? node.get("type")
                        .valueStream()
                        .map(type -> new Schema("", own.deepCopy().set("type", type)))
                        .toList()
                : List.of(new Schema("", own));
        if (node.has("$ref")) {
            String pointer = node.get("$ref").asString().substring(1);
            String name = pointer.substring(pointer.lastIndexOf('/') + 1);
            forms = both(
                    forms,
                    formsOf(document.requiredAt(pointer), document).stream()
                            .map(form -> form.name.isEmpty() ? new Schema(name, form.keywords) : form)
                            .toList());
        }
        for (JsonNode part : node.path("allOf")) {
            forms = both(forms, formsOf(part, document));
        }
        for (String choice : List.of("oneOf", "anyOf")) {
            if (node.has(choice)) {
                forms = both(
                        forms,
                        node.get(choice)
                                .valueStream()
                                .flatMap(branch -> formsOf(branch, document).stream())
                                .toList());
            }
        }
        return forms;
    }

    JsonNode get(String keyword) {
        return keywords.path(keyword);
    }

    String type() {
        return get("type").asString("anything");
    }

    /** The members of {@code enum} or {@code required}. */
    Set<String> members(String keyword) {
        return get(keyword)
                .valueStream()
                .filter(value -> !value.isNull())
                .map(JsonNode::asString)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static List<Schema> both(List<Schema> these, List<Schema> those) {
        return these.stream()
                .flatMap(one -> those.stream().filter(one::sharesTypeWith).map(one::and))
                .toList();
    }

    private boolean sharesTypeWith(Schema other) {
        return !keywords.has("type") || !other.keywords.has("type") || type().equals(other.type());
    }

    private Schema and(Schema other) {
        ObjectNode merged = keywords.deepCopy();
        other.keywords.forEachEntry((keyword, theirs) ->
                merged.set(keyword, keywords.has(keyword) ? merge(keyword, get(keyword), theirs) : theirs));
        // A component with more said about its fields is no longer that component.
        boolean extended = keywords.has("properties") && other.keywords.has("properties");
        if (!name.isEmpty() && !other.name.isEmpty()) {
            // Of two components, the later is the special case.
            return new Schema(other.name, merged);
        }
        return new Schema(extended ? "" : name.isEmpty() ? other.name : name, merged);
    }

    private static JsonNode merge(String keyword, JsonNode ours, JsonNode theirs) {
        return switch (keyword) {
            case "required" ->
                NODES.arrayNode()
                        .addAll(Stream.concat(ours.valueStream(), theirs.valueStream())
                                .toList());
            case "enum" ->
                NODES.arrayNode()
                        .addAll(ours.valueStream()
                                .filter(value -> theirs.valueStream().anyMatch(value::equals))
                                .toList());
            case "properties" -> {
                ObjectNode fields = ours.asObject().deepCopy();
                theirs.forEachEntry((field, schema) ->
                        fields.set(field, ours.has(field) ? allOf(ours.get(field), schema) : schema));
                yield fields;
            }
            default -> ours;
        };
    }

    private static JsonNode allOf(JsonNode one, JsonNode other) {
        return NODES.objectNode().set("allOf", NODES.arrayNode().add(one).add(other));
    }
}
