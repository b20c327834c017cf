package dev.gridhall.support;

import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An open event stream, as a client reads it. */
public final class Events implements AutoCloseable, Flow.Subscriber<String> {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final BlockingQueue<JsonNode> arrived = new LinkedBlockingQueue<>();
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private final AtomicInteger heartbeats = new AtomicInteger();
    private final CompletableFuture<?> reply;
    private final HttpRequest request;
    private String name;

    Events(HttpClient http, HttpRequest request) {
        this.request = request;
        reply = http.sendAsync(request, HttpResponse.BodyHandlers.fromLineSubscriber(this));
        await().pollInterval(Duration.ofMillis(2)).atMost(PATIENCE).until(() -> !arrived.isEmpty() || reply.isDone());
    }

    /** An event's data. The name of one that has a name is added as {@code event}. */
    public JsonNode next() {
        await().pollInterval(Duration.ofMillis(2)).atMost(PATIENCE).until(() -> !arrived.isEmpty());
        return Contract.checkEvent(request, arrived.remove());
    }

    /** All that have arrived, once the server has ended the stream. */
    public List<JsonNode> untilEnd() {
        await().atMost(PATIENCE).until(reply::isDone);
        return arrived.stream()
                .map(event -> Contract.checkEvent(request, event))
                .toList();
    }

    public int heartbeats() {
        return heartbeats.get();
    }

    @Override
    public void close() {
        subscription.thenAccept(Flow.Subscription::cancel);
    }

    @Override
    public void onSubscribe(Flow.Subscription lines) {
        subscription.complete(lines);
        lines.request(Long.MAX_VALUE);
    }

    @Override
    public void onNext(String line) {
        if (line.startsWith(":")) {
            heartbeats.incrementAndGet();
        } else if (line.startsWith("event: ")) {
            name = line.substring("event: ".length());
        } else if (line.startsWith("data: ")) {
            ObjectNode data =
                    Client.JSON.readTree(line.substring("data: ".length())).asObject();
            arrived.add(name == null ? data : data.put("event", name));
            name = null;
        }
    }

    @Override
    public void onError(Throwable failure) {}

    @Override
    public void onComplete() {}

    /** Call this once the exchange has returned: on Java 25, a body handler that closes its stream fails the exchange. */
    static byte[] wholeOrFirstEvent(HttpResponse<InputStream> reply) throws IOException {
        try (InputStream body = reply.body()) {
            if (!reply.headers().allValues("Content-Type").contains("text/event-stream")) {
                // The backup that the sweep times is too long for an array, so only its start is kept.
                byte[] kept = body.readNBytes(256 << 20);
                body.transferTo(OutputStream.nullOutputStream());
                return kept;
            }
            String first = new BufferedReader(new InputStreamReader(body, StandardCharsets.UTF_8)).readLine();
            return (Objects.toString(first, "") + "\n\n").getBytes(StandardCharsets.UTF_8);
        }
    }
}
