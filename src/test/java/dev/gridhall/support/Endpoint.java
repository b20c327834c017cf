package dev.gridhall.support;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** One operation of the committed OpenAPI document. Its template is the whole path, as in {@code /api/v1/runs/{id}}. */
public record Endpoint(String method, String template, Pattern paths, JsonNode operation) {

    static Endpoint of(String method, String template, JsonNode operation) {
        Pattern paths = Pattern.compile(template.replaceAll("\\{\\w+}", "[^/]+"));
        return new Endpoint(method.toUpperCase(Locale.ROOT), template, paths, operation);
    }

    public String id() {
        return operation.path("operationId").asString();
    }

    public boolean isAdmin() {
        return template.startsWith("/api/v1/admin/");
    }

    public List<JsonNode> parameters(String place) {
        return operation
                .path("parameters")
                .valueStream()
                .map(Contract::resolve)
                .filter(parameter -> parameter.path("in").asString().equals(place))
                .toList();
    }

    /** Missing if the document does not give this status. */
    public JsonNode response(int status) {
        return Contract.resolve(operation.path("responses").path(String.valueOf(status)));
    }

    public List<String> codes(int status) {
        return response(status)
                .at("/content/application~1problem+json/schema/properties/code/enum")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    @Override
    public String toString() {
        return method + " " + template;
    }
}
