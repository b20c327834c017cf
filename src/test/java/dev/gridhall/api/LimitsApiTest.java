package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import dev.gridhall.support.TestDatabase;
import dev.gridhall.support.TestServer;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against a server whose every limit is set low. Each test plays a proxy, to have an address of its own. */
class LimitsApiTest extends ApiTest {

    private static final String METRICS_TOKEN = "m".repeat(32);
    private static final AtomicInteger ADDRESSES = new AtomicInteger();
    private static TestServer strict;

    private final Client stranger = fromNewAddress();
    private final Client player = fromNewAddress().asNewGuest();

    @BeforeAll
    static void start() {
        strict = new TestServer(
                new TestDatabase(),
                "gridhall.auth.access-token-life=15m",
                "gridhall.metrics.token=" + METRICS_TOKEN,
                "gridhall.retention.idle-guests=30d",
                "gridhall.retention.purge-interval=200ms",
                "gridhall.limits.body-size=8KB",
                "gridhall.limits.upload-size=16KB",
                "gridhall.limits.json-depth=5",
                "gridhall.limits.text-length=200",
                "gridhall.limits.puzzle-text-length=100",
                "gridhall.limits.page-size=5",
                "gridhall.limits.unfinished-games=2",
                "gridhall.limits.uploaded-puzzles=1",
                "gridhall.rate-limit.enabled=true",
                "gridhall.rate-limit.guests.count=2",
                "gridhall.rate-limit.registrations.count=2",
                "gridhall.rate-limit.logins.count=2",
                "gridhall.rate-limit.outside-sign-ins.count=2",
                "gridhall.rate-limit.recoveries.count=2",
                "gridhall.rate-limit.refreshes.count=2",
                "gridhall.rate-limit.failed-logins-by-account.count=3",
                "gridhall.rate-limit.moves.count=3",
                "gridhall.rate-limit.moves.per=1h",
                "gridhall.rate-limit.generation.count=8",
                "gridhall.rate-limit.generation.per=1h");
    }

    @AfterAll
    static void stop() {
        strict.close();
    }

    @Test
    void aBodyPastTheLimitIsRefusedWhetherItsLengthIsDeclaredOrNot() {
        byte[] fits = ("{}" + " ".repeat(8190)).getBytes(StandardCharsets.UTF_8);
        byte[] tooLarge = ("{}" + " ".repeat(8191)).getBytes(StandardCharsets.UTF_8);
        byte[] form = ("--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"x\"\r\n\r\n"
                        + "x".repeat(16385) + "\r\n--b--\r\n")
                .getBytes(StandardCharsets.UTF_8);

        player.post("/runs", chunked(fits)).expect(201);
        assertThat(player.post("/runs", tooLarge).expectProblem(413, "too-large"))
                .contains("8192");
        player.post("/runs", chunked(tooLarge)).expectProblem(413, "too-large");
        player.post("/crosswords/import", tooLarge).expectProblem(422, "not-a-crossword");
        player.post("/crosswords/import", chunked(new byte[16385])).expectProblem(413, "too-large");
        player.with("Content-Type", "multipart/form-data; boundary=b")
                .post("/crosswords/import", form)
                .expectProblem(413, "too-large");
    }

    @Test
    void depthTextAndPageSizeAreLimited() {
        assertThat(player.post("/runs", "{'x': [[[[[[]]]]]]}").expectProblem(400, "malformed-request"))
                .contains("nested");
        assertThat(player.post("/runs", Map.of("daily", "x".repeat(201))).expectProblem(400, "invalid-field"))
                .contains("daily", "200");
        assertThat(player.get("/runs?limit=6").expectProblem(400, "invalid-field"))
                .contains("1 to 5");
        assertThat(player.read("/crossword-categories").path("items")).hasSize(5);
        player.post("/crosswords", OwnCrosswordApiTest.WORDS.replace("Mouser", "m".repeat(100)))
                .expectProblem(413, "too-large");
    }

    @Test
    void unfinishedGamesAreLimitedEvenWhenStartedTogether() {
        List<Reply> replies = together(5, index -> player.post("/runs"));

        assertThat(replies).map(Reply::status).containsExactlyInAnyOrder(201, 201, 409, 409, 409);
        player.post("/runs").expectProblem(409, "too-many-games");
        player.post("/runs/" + player.read("/runs").at("/items/0/id").asString() + "/end")
                .expect(200);
        player.post("/runs").expect(201);
    }

    @Test
    void deletingAPuzzleMakesRoomForAnother() {
        String puzzle = player.start("/crosswords", OwnCrosswordApiTest.WORDS);
        player.post("/crosswords", OwnCrosswordApiTest.WORDS).expectProblem(409, "too-many-puzzles");

        player.send("DELETE", puzzle, null).expect(204);

        player.post("/crosswords", OwnCrosswordApiTest.WORDS).expect(201);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/auth/guest",
                "/auth/register",
                "/auth/login",
                "/auth/recover",
                "/auth/refresh",
                "/auth/resume",
                "/auth/oidc",
                "/auth/oidc/authorize",
                "/auth/oidc/exchange"
            })
    void signingInIsLimitedByAddress(String route) {
        String body = Map.of(
                        "/auth/login", "{'username': 'nobody', 'password': 'short'}",
                        "/auth/recover", "{'username': 'nobody', 'recoveryCode': 'x', 'newPassword': 'long enough'}",
                        "/auth/refresh", "{'refreshToken': 'x'}")
                .getOrDefault(route, "{}");
        assertThat(List.of(stranger.post(route, body), stranger.post(route, body)))
                .map(Reply::status)
                .doesNotContain(429);

        Reply limited = stranger.post(route, body);

        limited.expectProblem(429, "rate-limited");
        assertThat(Integer.parseInt(limited.header("Retry-After"))).isBetween(1, 301);
        assertThat(fromNewAddress().post(route, body).status()).isNotEqualTo(429);
    }

    @Test
    void failedLoginsAreLimitedByAccountAndGoodOnesAreFree() {
        player.post("/auth/register", "{'username': 'target', 'password': 'the right one'}")
                .expect(201);
        IntStream.range(0, 4).forEach(login -> login("target", "the right one").expect(200));

        List<Reply> guesses = together(9, index -> login(index % 2 == 0 ? "TARGET" : "target", "guess " + index));

        assertThat(guesses).map(Reply::status).containsExactlyInAnyOrder(401, 401, 401, 401, 401, 401, 429, 429, 429);
    }

    @Test
    void aRepeatGetsItsReplyEvenPastTheLimit() {
        String run = player.start("/runs", null);
        IntStream.range(0, 3)
                .forEach(col -> Oracle.move(player.withKey("k" + col), run, "flag", new Tile(0, col))
                        .expect(200));

        assertHas(Oracle.move(player.withKey("k2"), run, "flag", new Tile(0, 2)).game(), "{'version': 4}");
        Oracle.move(player.withKey("k3"), run, "flag", new Tile(0, 3)).expectProblem(429, "rate-limited");
    }

    @Test
    void movesAndGenerationAreLimitedByPlayer() {
        String run = player.start("/runs", null);
        IntStream.range(0, 3)
                .forEach(col ->
                        Oracle.move(player, run, "flag", new Tile(0, col)).expect(200));
        Oracle.move(player, run, "flag", new Tile(1, 0)).expectProblem(429, "rate-limited");

        IntStream.range(0, 7).forEach(start -> player.post("/crossword-games"));
        player.post("/crossword-games").expectProblem(429, "rate-limited");

        player.asNewGuest().post("/crossword-games").expect(201);
    }

    @Test
    void anAccessTokenExpiresAndARefreshReplacesIt() {
        clock.advance(Duration.ofMinutes(14));
        player.read("/me");
        clock.advance(Duration.ofMinutes(1));

        assertThat(player.get("/me").expectProblem(401, "unauthenticated")).contains("expired");
        assertThat(player.get("/me").header("WWW-Authenticate")).isEqualTo("Bearer error=\"invalid_token\"");
        player.signedIn(player.post("/auth/refresh", Map.of("refreshToken", player.refreshToken()))
                        .expect(200))
                .read("/me");
    }

    @Test
    void whatHasExpiredIsPurged() {
        Client member =
                stranger.signedIn(stranger.post("/auth/register", "{'username': 'member', 'password': 'long enough'}")
                        .expect(201));
        member.withKey("k").post("/runs").expect(201);
        assertThat(List.of(rows("stored_reply", "player_id", member), rows("player", "id", player)))
                .containsOnly(1);

        clock.advance(Duration.ofDays(31));
        await().until(() -> rows("stored_reply", "player_id", member) + rows("player", "id", player) == 0);
        assertThat(rows("refresh_token", "player_id", member)).isEqualTo(1);

        clock.advance(Duration.ofDays(365));
        await().until(() -> rows("refresh_token", "player_id", member) == 0);
        assertThat(rows("player", "id", member)).isEqualTo(1);
    }

    @Test
    void aCallerOnAPrivateAddressCannotForgeAnotherThroughTheProxy() {
        List<Reply> replies = IntStream.range(0, 3)
                .mapToObj(forged -> stranger.with("X-Forwarded-For", "203.0.113." + forged + ", 192.168.0.7")
                        .post("/auth/guest"))
                .toList();

        assertThat(replies).map(Reply::status).containsExactly(201, 201, 429);
    }

    @Test
    void httpsIsDemandedOfTheServersOwnHostOnly() {
        assertThat(stranger.with("X-Forwarded-Proto", "https")
                        .get("/auth/providers")
                        .header("Strict-Transport-Security"))
                .isEqualTo("max-age=31536000");
    }

    @Test
    void theProxysSchemeDecidesWhetherCookiesAreSecure() {
        Client browser = stranger.with("Keep-Sign-In", "cookie");

        assertThat(browser.with("X-Forwarded-Proto", "https")
                        .post("/auth/guest")
                        .header("Set-Cookie"))
                .contains("; Secure");
        assertThat(browser.post("/auth/guest").header("Set-Cookie"))
                .contains("HttpOnly")
                .doesNotContain("; Secure");
    }

    @Test
    void wrongAdminTokensLockOutNeitherTheOperatorNorTheStaff() {
        Client operator = player.with("Authorization", "Bearer " + TestServer.ADMIN_TOKEN);
        operator.send("PATCH", "/admin/players/" + player.id(), "{'roles': ['editor']}")
                .expect(200);

        for (int guess = 0; guess < 30; guess++) {
            player.with("Authorization", "Bearer guess" + guess)
                    .get("/admin/me")
                    .expectProblem(401, "unauthenticated");
        }

        assertHas(operator.read("/admin/me"), "{'roles': ['operator']}");
        assertHas(player.read("/admin/me"), "{'roles': ['editor']}");
        // The console refreshes a staff player's token only on a 401.
        clock.advance(Duration.ofMinutes(15));
        assertThat(player.get("/admin/me").expectProblem(401, "unauthenticated"))
                .contains("expired");
    }

    @Test
    void theOperatorsTokenOpensTheMetrics() {
        Reply metrics =
                stranger.with("Authorization", "Bearer " + METRICS_TOKEN).exchange("GET", "/actuator/prometheus", null);

        assertThat(metrics.text()).contains("http_server_requests_seconds_count", "hikaricp_connections_active");
    }

    private static Client fromNewAddress() {
        return strict.stranger().with("X-Forwarded-For", "198.51.100." + ADDRESSES.incrementAndGet());
    }

    private static Reply login(String username, String password) {
        return fromNewAddress().post("/auth/login", Map.of("username", username, "password", password));
    }

    private static HttpRequest.BodyPublisher chunked(byte[] body) {
        return HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body));
    }

    private static int rows(String table, String column, Client owner) {
        return strict.jdbc()
                .sql("select count(*) from " + table + " where " + column + " = ?")
                .param(owner.id())
                .query(Integer.class)
                .single();
    }
}
