package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.H2Only;
import dev.gridhall.support.TestDatabase;
import dev.gridhall.support.TestServer;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.catalina.core.StandardContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;

/** Against a server with two threads, so that any two connections that held one would shut everyone out. */
@H2Only
class SlowBodyApiTest extends ApiTest {
    private static final int CONNECTIONS = 6;

    private static TestServer small;

    private final Client player = small.guest();
    private final List<Socket> sockets = new ArrayList<>();

    @BeforeAll
    static void start() {
        small = new TestServer(
                new TestDatabase(),
                "server.tomcat.threads.max=2",
                "server.tomcat.threads.min-spare=2",
                "server.tomcat.connection-timeout=10m",
                "gridhall.limits.body-time=2s");
    }

    @AfterAll
    static void stop() {
        TomcatWebServer web =
                (TomcatWebServer) small.bean(WebServerApplicationContext.class).getWebServer();
        StandardContext context = (StandardContext) web.getTomcat().getHost().findChildren()[0];
        try {
            // Any that were never completed would keep their memory, and hold a shutdown up.
            await().untilAsserted(
                            () -> assertThat(context.getInProgressAsyncCount()).isZero());
        } finally {
            small.close();
        }
    }

    @AfterEach
    void hangUp() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Test
    void aBodyThatNeverEndsHoldsNoThreadAndIsCutOff() throws IOException {
        record Unfinished(int status, boolean signedIn, String path, String type, String framing) {}
        List<Unfinished> kinds = List.of(
                new Unfinished(408, true, "/runs", "application/json", "Content-Length: 100"),
                new Unfinished(408, true, "/runs", "application/json", "Transfer-Encoding: chunked"),
                new Unfinished(
                        408, true, "/crosswords/import", "multipart/form-data; boundary=b", "Content-Length: 100"),
                new Unfinished(413, true, "/runs", "application/json", "Content-Length: 1000000"),
                new Unfinished(401, false, "/runs", "application/json", "Content-Length: 100"));
        Map<Socket, Unfinished> sent = new LinkedHashMap<>();
        for (Unfinished kind : kinds) {
            for (int count = 0; count < CONNECTIONS; count++) {
                Socket socket = open();
                send(socket, head(kind.path(), kind.signedIn(), kind.type(), kind.framing()) + "5");
                sent.put(socket, kind);
            }
        }
        player.post("/runs", "{}").expect(201);

        for (Map.Entry<Socket, Unfinished> request : sent.entrySet()) {
            assertThat(readUntilClosed(request.getKey()))
                    .as(request.getValue().toString())
                    .startsWith("HTTP/1.1 " + request.getValue().status())
                    .contains("urn:gridhall:problem:");
        }
        player.post("/runs", "{}").expect(201);
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aBrokenChunkEndsItsConnectionAndIsNoFaultOfTheServers(CapturedOutput log) throws IOException {
        Socket socket = open();
        send(socket, head("/runs", true, "application/json", "Transfer-Encoding: chunked") + "zz\r\n");

        assertThat(readUntilClosed(socket)).doesNotContain("HTTP/1.1 201");
        player.post("/runs", "{}").expect(201);
        assertThat(log.getAll()).doesNotContain("ERROR");
    }

    @Test
    void onePlayersStalledUploadsLeaveRoomForAnothers() throws IOException {
        for (int count = 0; count < 30; count++) {
            send(
                    open(),
                    head("/crosswords/import", true, "application/json", "Content-Length: 1000000")
                            + " ".repeat(900_000));
        }

        small.guest().post("/crosswords/import", new byte[1_000_000]).expectProblem(422, "not-a-crossword");
    }

    @Test
    void uploadsThatAreAbandonedGiveTheirMemoryBack() throws IOException {
        for (int count = 0; count < 40; count++) {
            try (Socket socket = open()) {
                send(
                        socket,
                        head("/crosswords/import", true, "application/json", "Content-Length: 1000000")
                                + " ".repeat(900_000));
            }
        }

        await().untilAsserted(() ->
                player.post("/crosswords/import", new byte[1_000_000]).expectProblem(422, "not-a-crossword"));
    }

    @Test
    void aBodyThatComesInPiecesIsServedAndSoIsTheNextRequestAfterARefusal() throws IOException {
        String body = "{\"layout\": \"classic\"}";
        Socket socket = open();
        for (boolean signedIn : List.of(false, true)) {
            send(
                    socket,
                    head(
                            "/runs",
                            signedIn,
                            "application/json",
                            "Content-Length: " + body.length() + (signedIn ? "\r\nConnection: close" : "")));
            for (String piece : body.split("(?<=:)")) {
                player.read("/me");
                send(socket, piece);
            }
        }

        assertThat(readUntilClosed(socket)).containsSubsequence("HTTP/1.1 401", "HTTP/1.1 201", "\"classic\"");
    }

    private Socket open() throws IOException {
        Socket socket = new Socket(small.address().getHost(), small.address().getPort());
        socket.setSoTimeout(60_000);
        sockets.add(socket);
        return socket;
    }

    private String head(String path, boolean signedIn, String type, String framing) {
        return "POST /api/v1%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: %s\r\nContent-Type: %s\r\n%s\r\n\r\n"
                .formatted(path, signedIn ? player.headers().get("Authorization") : "Bearer none", type, framing);
    }

    private static void send(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.US_ASCII));
    }

    private static String readUntilClosed(Socket socket) throws IOException {
        return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
