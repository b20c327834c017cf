package dev.gridhall.openapi;

import dev.gridhall.support.Client;
import dev.gridhall.support.Contract;
import dev.gridhall.support.Endpoint;
import dev.gridhall.support.Reply;
import dev.gridhall.support.TestServer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A new guest with one thing in each collection, and so a working call for every operation of the document. */
record SampleCalls(Client owner, Map<String, String> idsByCollection) {

    static SampleCalls of(TestServer server) {
        Client owner = server.guest();
        Map<String, String> ids = new LinkedHashMap<>();
        for (Endpoint endpoint : Contract.endpoints()) {
            if (endpoint.template().endsWith("/{id}") && endpoint.method().equals("GET") && !endpoint.isAdmin()) {
                String collection = collectionOf(endpoint);
                Reply created = owner.exchange("POST", collection, example(find("POST", collection)));
                ids.put(collection, created.expect(201).path("id").asString());
            }
        }
        return new SampleCalls(owner, ids);
    }

    /** The documented body of the first media type, or null if the operation takes none. */
    static byte[] example(Endpoint endpoint) {
        JsonNode example = endpoint.operation()
                .at("/requestBody/content")
                .path(mediaType(endpoint))
                .path("example");
        return example.isMissingNode()
                ? null
                : (example.isString() ? example.asString() : example.toString()).getBytes(StandardCharsets.UTF_8);
    }

    static String mediaType(Endpoint endpoint) {
        return endpoint.operation().at("/requestBody/content").propertyNames().stream()
                .findFirst()
                .orElse("application/json");
    }

    String path(Endpoint endpoint) {
        String path = endpoint.template();
        for (JsonNode parameter : endpoint.parameters("path")) {
            String name = parameter.path("name").asString();
            String value = switch (name) {
                case "id" -> endpoint.isAdmin() ? owner.id().toString() : idsByCollection.get(collectionOf(endpoint));
                case "playerId" -> owner.id().toString();
                default -> parameter.path("example").asString();
            };
            path = path.replace("{" + name + "}", value);
        }
        return path;
    }

    Reply call(Client caller, Endpoint endpoint) {
        return caller.with("Content-Type", mediaType(endpoint))
                .exchange(endpoint.method(), path(endpoint), example(endpoint));
    }

    /** The things as their owner reads them. */
    List<JsonNode> read() {
        return idsByCollection.entrySet().stream()
                .map(thing -> owner.exchange("GET", thing.getKey() + "/" + thing.getValue(), null)
                        .expect(200))
                .toList();
    }

    private static String collectionOf(Endpoint endpoint) {
        return endpoint.template().substring(0, endpoint.template().indexOf("/{id}"));
    }

    private static Endpoint find(String method, String template) {
        return Contract.endpoints().stream()
                .filter(endpoint ->
                        endpoint.method().equals(method) && endpoint.template().equals(template))
                .findFirst()
                .orElseThrow();
    }
}
