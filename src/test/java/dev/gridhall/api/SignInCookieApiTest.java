package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.FreshNames;
import dev.gridhall.support.Reply;
import dev.gridhall.support.TestProvider;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SignInCookieApiTest extends ApiTest {

    private static final Duration PAST_THE_GRACE = Duration.ofSeconds(11);
    private static final String PASSWORD = "correct horse";

    private final Client stranger = server.stranger();
    private final String username = FreshNames.next();
    private final Map<String, String> login = Map.of("username", username, "password", PASSWORD);
    private final Browser tab = new Browser();

    @Test
    void theCookieIsHiddenFromScriptsAndIsNoRefreshToken() {
        Reply created = stranger.with("Keep-Sign-In", "cookie")
                .with("Origin", "https://app.example")
                .post("/auth/guest");

        assertThat(created.header("Set-Cookie"))
                .contains("HttpOnly", "Secure", "SameSite=Strict", "Path=/api/v1/auth", "Max-Age=31536000");
        tab.cookies.put("gridhall_sign_in", created.json().path("refreshToken").asString());
        assertThat(tab.resumes()).isFalse();
    }

    @Test
    void theCookieIsNeitherSetNorReadUnlessAskedFor() {
        assertThat(stranger.post("/auth/guest").header("Set-Cookie")).isNull();
        assertThat(tab.resumes()).isFalse();
        tab.enter("/auth/guest", null);
        assertHas(
                stranger.with("Cookie", tab.cookieHeader()).post("/auth/resume").expect(200), "{'tokens': null}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInstalledAppAndItsTabBothGoOnForGood(boolean cookieCameWithARefresh) {
        if (cookieCameWithARefresh) {
            tab.player = server.guest();
            tab.refresh();
        } else {
            tab.enter("/auth/guest", null);
        }
        UUID guest = tab.player.id();
        Browser app = tab.copyOfCookies();
        for (int month = 0; month < 3; month++) {
            tab.refresh();
            clock.advance(Duration.ofDays(31));
        }

        assertThat(app.resumes()).isTrue();

        for (int round = 0; round < 3; round++) {
            List.of(tab, app).forEach(Browser::refresh);
            clock.advance(Duration.ofDays(200));
        }
        for (Browser each : List.of(tab, app)) {
            assertHas(each.player.read("/me"), "{'id': '%s'}", guest);
            assertThat(each.copyOfCookies().resumes()).isTrue();
        }
    }

    @Test
    void aCookieKeepsAtMostTenSignInsAndTheIdlestMakesRoom() {
        tab.enter("/auth/guest", null);
        Browser app = tab.copyOfCookies();
        app.resumes();

        Browser latest = tab;
        for (int copy = 0; copy < 25; copy++) {
            clock.advance(Duration.ofSeconds(1));
            tab.refresh();
            // Trading the cookie for a new one does not get round the limit.
            latest = latest.copyOfCookies();
            latest.resumes();
            latest.cookies.clear();
            latest.refresh();
        }

        assertThat(tab.player.read("/me/export").path("signIns")).hasSize(10);
        refresh(app.player).expectProblem(401, "invalid-refresh-token");
        assertThat(app.resumes()).isTrue();
    }

    @Test
    void signingOutEndsEveryCopyOfTheCookieButNotTheOtherSignIn() {
        tab.enter("/auth/register", login);
        Browser app = tab.copyOfCookies();
        app.resumes();

        tab.signOut(tab.player.refreshToken());

        assertThat(tab.resumes()).isFalse();
        assertThat(app.copyOfCookies().resumes()).isFalse();
        app.refresh();
        assertThat(app.copyOfCookies().resumes()).isTrue();
    }

    @Test
    void withoutItsTokenAnAccountIsSignedOutByItsCookieAndAGuestIsNot() {
        tab.enter("/auth/guest", null);
        tab.signOut("");
        assertThat(tab.resumes()).isTrue();

        tab.enter("/auth/register", login);
        tab.signOut("");
        assertThat(tab.resumes()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"password change", "recovery", "deletion", "ban"})
    void whatEndsEverySignInEndsTheResumedOnesAndTheirCookies(String event) {
        JsonNode registered = tab.enter("/auth/register", login);
        Browser app = tab.copyOfCookies();
        app.resumes();

        switch (event) {
            case "password change" ->
                tab.player
                        .send("PUT", "/me/password", Map.of("currentPassword", PASSWORD, "newPassword", PASSWORD))
                        .expect(200);
            case "recovery" ->
                stranger.post(
                                "/auth/recover",
                                Map.of(
                                        "username",
                                        username,
                                        "recoveryCode",
                                        registered.path("recoveryCode"),
                                        "newPassword",
                                        PASSWORD))
                        .expect(200);
            case "deletion" -> tab.player.send("DELETE", "/me", null).expect(204);
            default -> {
                ban(tab.player, true);
                app.post("/auth/resume", null).expectProblem(403, "banned");
                ban(tab.player, false);
            }
        }

        app.player.get("/me").expectProblem(401, "unauthenticated");
        refresh(app.player).expectProblem(401, "invalid-refresh-token");
        assertThat(app.resumes()).isFalse();
    }

    @Test
    void aResumedSignInIsNotRecentEnoughToAddAWayIn() {
        tab.enter(
                "/auth/oidc",
                Map.of("provider", "example", "idToken", TestProvider.shared().idToken(username)));
        tab.resumes();

        tab.player.post("/auth/register", login).expectProblem(403, "reauthentication-required");
    }

    @Test
    void aStolenRefreshTokenCannotBeTurnedIntoALastingCookieAndTheGuestComesBack() {
        tab.enter("/auth/guest", null);
        Browser thief = new Browser();
        thief.player = tab.player;
        thief.refresh();
        assertThat(thief.resumes()).isTrue();
        clock.advance(PAST_THE_GRACE);

        refresh(tab.player).expectProblem(401, "invalid-refresh-token");

        refresh(thief.player).expectProblem(401, "invalid-refresh-token");
        assertThat(thief.resumes()).isFalse();
        assertThat(tab.resumes()).isTrue();
    }

    @Test
    void norCanAThiefWaitUntilTheOwnerHasMovedOn() {
        tab.enter("/auth/guest", null);
        Browser thief = new Browser();
        thief.player = tab.player;
        thief.refresh();
        tab.refresh();
        tab.refresh();
        clock.advance(PAST_THE_GRACE);

        assertThat(thief.resumes()).isFalse();
        assertThat(tab.resumes()).isTrue();
    }

    @Test
    void guestsWhoseCookieWasReplacedWaitUntilTheyAreMergedOrLeftBehind() {
        stranger.post("/auth/register", login).expect(201);
        String first = tab.enter("/auth/guest", null).path("playerId").asString();
        tab.enter("/auth/login", login);
        tab.signOut(tab.player.refreshToken());
        String second = tab.enter("/auth/guest", null).path("playerId").asString();
        tab.enter("/auth/login", login);
        for (int round = 0; round < 2; round++) {
            clock.advance(Duration.ofDays(200));
            tab.refresh();
        }

        JsonNode waiting = tab.waitingGuests();

        assertThat(each(waiting, "/playerId")).containsExactly(second, first);
        tab.player
                .post("/me/merge", Map.of("refreshToken", waiting.at("/0/refreshToken")))
                .expect(200);
        assertThat(each(tab.waitingGuests(), "/playerId")).containsExactly(first);
        tab.signOut(waiting.at("/1/refreshToken").asString());
        assertThat(tab.waitingGuests()).isEmpty();
        assertThat(tab.cookies.get("gridhall_guests")).isEmpty();
        assertThat(tab.resumes()).isTrue();
    }

    @Test
    void aWaitingGuestIsNotHandedOutWhileBannedOrOnceRegistered() {
        Client guest = stranger.signedIn(tab.enter("/auth/guest", null));
        ban(guest, true);
        tab.enter("/auth/guest", null);
        assertThat(tab.waitingGuests()).isEmpty();
        assertHas(tab.post("/auth/resume", null).expect(200), "{'moreGuests': true}");

        ban(guest, false);
        assertHas(tab.post("/auth/resume", null).expect(200), "{'moreGuests': false}");
        Client back = stranger.signedIn(tab.waitingGuests().path(0));
        assertThat(back.id()).isEqualTo(guest.id());

        back.post("/auth/register", login).expect(201);
        assertThat(tab.waitingGuests()).isEmpty();
    }

    private void ban(Client player, boolean banned) {
        server.operator()
                .send("PATCH", "/admin/players/" + player.id(), Map.of("banned", banned))
                .expect(200);
    }

    private Reply refresh(Client device) {
        return stranger.post("/auth/refresh", Map.of("refreshToken", device.refreshToken()));
    }

    /** Keeps cookies and tokens as a page and its browser do. */
    private final class Browser {
        private final Map<String, String> cookies = new HashMap<>();
        private Client player;

        Browser copyOfCookies() {
            Browser copy = new Browser();
            copy.cookies.putAll(cookies);
            return copy;
        }

        JsonNode enter(String route, Object body) {
            Reply reply = post(route, body);
            assertThat(reply.status()).as(reply::toString).isIn(200, 201);
            player = stranger.signedIn(reply.json());
            return reply.json();
        }

        void refresh() {
            enter("/auth/refresh", Map.of("refreshToken", player.refreshToken()));
        }

        boolean resumes() {
            JsonNode tokens = post("/auth/resume", null).expect(200).path("tokens");
            if (!tokens.isNull()) {
                player = stranger.signedIn(tokens);
            }
            return !tokens.isNull();
        }

        JsonNode waitingGuests() {
            return post("/auth/resume", null).expect(200).path("waitingGuests");
        }

        void signOut(String refreshToken) {
            post("/auth/logout", Map.of("refreshToken", refreshToken)).expect(204);
        }

        Reply post(String route, Object body) {
            Reply reply = stranger.with("Keep-Sign-In", "cookie")
                    .with("Cookie", cookieHeader())
                    .post(route, body);
            for (String header : reply.response().headers().allValues("Set-Cookie")) {
                cookies.put(
                        header.substring(0, header.indexOf('=')),
                        header.substring(header.indexOf('=') + 1, header.indexOf(';')));
            }
            return reply;
        }

        String cookieHeader() {
            return cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; "));
        }
    }
}
