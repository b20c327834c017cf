package dev.gridhall.openapi;

import dev.gridhall.support.Client;
import dev.gridhall.support.TestServer;
import java.time.Duration;
import tools.jackson.databind.JsonNode;

/** The part of the {@link Tour} that an operator walks. */
record AdminTour(TestServer server, Recording recording) {

    void walk() {
        Client player = server.guest();
        String username = "ada-" + player.id().toString().substring(0, 8);
        player.post("/auth/register", "{'username': '%s', 'password': 'three quiet otters'}".formatted(username))
                .expect(201);
        player.post(player.start("/hurdle-sessions", "{}") + "/end").expect(200);
        player.start("/runs", "{}");
        String path = "/admin/players/" + player.id();

        call("GET", "/admin/me", null);
        call("GET", "/admin/players?q=" + username, null);
        call("GET", path, null);
        call("GET", path + "/games", null);
        String result = "/admin/results/"
                + call("GET", path + "/results", null).at("/items/0/id").asString();
        call("PATCH", path, "{'displayName': 'Ada', 'reason': 'The old name held a phone number'}");
        call("POST", path + "/recovery-code", "{'reason': 'She lost her password and her code'}");
        call("GET", "/admin/results?limit=1", null);
        call("POST", result + "/void", "{'reason': 'Played by a script'}");
        call("DELETE", result + "/void", null);
        call("PUT", "/admin/names", "{'refused': ['=headteacher', '*spam*'], 'allowed': ['spamalot']}");
        call("GET", "/admin/names", null);
        call("GET", "/admin/audit?playerId=" + player.id(), null);
        call("DELETE", path, null);
    }

    private JsonNode call(String method, String path, String body) {
        TestServer.clock().advance(Duration.ofSeconds(5));
        return recording.add("application/json", body, server.operator().send(method, path, body));
    }
}
