package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Club;
import dev.gridhall.support.FreshNames;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import dev.gridhall.support.TestProvider;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AccountApiTest extends ApiTest {

    private static final String PASSWORD = "correct horse";

    private final Client stranger = server.stranger();
    private final Client guest = server.guest();
    private final String username = "Zoë" + FreshNames.next();

    @Test
    void aGuestWhoRegistersKeepsEverything() {
        String run = guest.start("/runs", null);

        assertHas(register(guest, username, PASSWORD).expect(201), "{'playerId': '%s'}", guest.id());

        Client otherDevice = stranger.signedIn(
                login(username.toUpperCase(Locale.ROOT), PASSWORD).expect(200));
        assertHas(
                otherDevice.read("/me"), "{'id': '%s', 'username': '%s', 'displayName': '%2$s'}", guest.id(), username);
        assertThat(otherDevice.read(run)).isEqualTo(guest.read(run));
        register(guest, username + "2", PASSWORD).expectProblem(409, "already-registered");
    }

    @Test
    void aUsernameGoesToOnePlayerWhateverItsCase() {
        List<String> spellings = List.of(username, username.toUpperCase(Locale.ROOT), username.replace("ë", "e\u0308"));

        List<Reply> replies = together(3, index -> register(stranger, spellings.get(index), PASSWORD));

        assertThat(replies).map(Reply::status).containsExactlyInAnyOrder(201, 409, 409);
        register(guest, username, PASSWORD).expectProblem(409, "username-taken");
        assertHas(guest.read("/me"), "{'username': null}");
    }

    @Test
    void everyCharacterOfALongPasswordCounts() {
        String password = "пароль🔑".repeat(30);
        register(guest, username, password + "a").expect(201);

        String wrongPassword = login(username, password + "b").expectProblem(401, "wrong-credentials");
        assertThat(login("nobody", password).expectProblem(401, "wrong-credentials"))
                .isEqualTo(wrongPassword);
        login(username, password + "a").expect(200);
        assertThat(stored("select password_hash from credentials where player_id = ?"))
                .singleElement()
                .asString()
                .startsWith("{bcrypt}");
        register(stranger, username + "2", "short").expectProblem(400, "invalid-field");
        register(stranger, username + "2", "x".repeat(257)).expectProblem(400, "invalid-field");
    }

    @Test
    void logoutRevokesOneDevice() {
        Client other = stranger.signedIn(register(guest, username, PASSWORD).expect(201));

        stranger.post("/auth/logout", Map.of("refreshToken", guest.refreshToken()))
                .expect(204);

        assertSignedOut(guest);
        other.read("/me");
    }

    @Test
    void aPasswordChangeRevokesEveryEarlierToken() {
        Client other = stranger.signedIn(register(guest, username, PASSWORD).expect(201));
        changePassword("wrong one").expectProblem(401, "wrong-credentials");

        stranger.signedIn(changePassword(PASSWORD).expect(200)).read("/me");

        List.of(guest, other).forEach(this::assertSignedOut);
        login(username, PASSWORD).expectProblem(401, "wrong-credentials");
        login(username, "new password").expect(200);
    }

    @Test
    void theRecoveryCodeResetsThePasswordOnce() {
        String code = register(guest, username, PASSWORD)
                .expect(201)
                .path("recoveryCode")
                .asString();

        List<Reply> replies =
                together(2, index -> recover(code.toLowerCase(Locale.ROOT).replace('-', ' ')));

        assertThat(replies).map(Reply::status).containsExactlyInAnyOrder(200, 401);
        assertSignedOut(guest);
        login(username, "new password").expect(200);
        recover(code).expectProblem(401, "wrong-credentials");
        replies.stream()
                .filter(reply -> reply.status() == 200)
                .forEach(reply ->
                        recover(reply.json().path("recoveryCode").asString()).expect(200));
    }

    @Test
    void aNewRecoveryCodeNeedsThePasswordAndReplacesTheOld() {
        newRecoveryCode(guest, PASSWORD).expectProblem(409, "not-registered");
        String old = codeIn(register(guest, username, PASSWORD).expect(201));
        newRecoveryCode(guest, "wrong one").expectProblem(401, "wrong-credentials");
        guest.post("/me/recovery-code", "{}").expectProblem(400, "invalid-field");

        String code = codeIn(newRecoveryCode(guest, PASSWORD).expect(200));

        recover(old).expectProblem(401, "wrong-credentials");
        recover(code).expect(200);
    }

    @Test
    void afterALostReplyTheNewPasswordLeadsToANewCode() {
        register(guest, username, PASSWORD).expect(201);
        assertThat(register(guest, username, PASSWORD).expectProblem(409, "already-registered"))
                .contains("/me/recovery-code");
        String code = codeIn(newRecoveryCode(guest, PASSWORD).expect(200));

        recover(code).expect(200);
        recover(code).expectProblem(401, "wrong-credentials");
        Client device = stranger.signedIn(login(username, "new password").expect(200));

        assertHas(
                recover(codeIn(newRecoveryCode(device, "new password").expect(200)))
                        .expect(200),
                "{'playerId': '%s'}",
                guest.id());
    }

    @Test
    void aRouteThatCarriesASecretStoresNoRetryRecord() {
        Client keyed = guest.withKey("one-key");
        register(keyed, username, PASSWORD).expect(201);

        String first = codeIn(newRecoveryCode(keyed, PASSWORD).expect(200));
        String second = codeIn(newRecoveryCode(keyed, PASSWORD).expect(200));
        keyed.send("PUT", "/me/password", Map.of("currentPassword", PASSWORD, "newPassword", "new password"))
                .expect(200);

        assertThat(second).isNotEqualTo(first);
        assertThat(rowsOf("stored_reply")).isEmpty();
    }

    @Test
    void unsignedAndWronglySignedTokensAreRefused() {
        String[] own = guest.tokens().path("accessToken").asString().split("\\.");
        String[] other = server.guest().tokens().path("accessToken").asString().split("\\.");
        String noAlgorithm = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString("{\"alg\":\"none\"}".getBytes(StandardCharsets.UTF_8));

        for (String token : List.of(
                noAlgorithm + "." + own[1] + ".", own[0] + "." + own[1] + "." + other[2], guest.refreshToken(), "")) {
            Client forger = stranger.with("Authorization", "Bearer " + token);
            forger.get("/me").expectProblem(401, "unauthenticated");
            register(forger, username, PASSWORD).expectProblem(401, "unauthenticated");
        }
    }

    @Test
    void exportHoldsEverythingAndDeletionRemovesIt() {
        register(guest.with("Keep-Sign-In", "cookie"), username, PASSWORD).expect(201);
        String idToken = TestProvider.shared().idToken(username);
        guest.post("/auth/oidc", Map.of("provider", "example", "idToken", idToken))
                .expect(200);
        String session = guest.withKey("my-key").start("/hurdle-sessions", null);
        String word =
                oracle.solveHurdle(guest, session).json().at("/guess/word").asString();
        guest.start("/runs", null);
        String solved = oracle.solveCrossword(guest, guest.start("/crossword-games", null))
                .game()
                .at("/crossword/id")
                .asString();
        String uploaded = guest.post("/crosswords", OwnCrosswordApiTest.WORDS)
                .expect(201)
                .path("id")
                .asString();

        guest.start("/crossword-drafts", "{'content': {'grid': ['CAT', '...', '...']}}");

        JsonNode export = guest.read("/me/export");
        assertHas(export, """
                {'profile': {'username': '%s'}, 'hurdleGames': [{'hurdles': [{'targetWord': '%s'}]}], 'runGames': [{}],
                 'crosswordGames': [{}], 'uploadedCrosswords': [{'title': 'Pets'}], 'history': [{}], 'themeProgress': [{}],
                 'solvedCrosswordIds': ['%s'], 'daysPlayed': ['%s'], 'leaderboardEntries': [{}, {}], 'signIns': [{}, {}, {}],
                 'signInCookies': [{}], 'knownDevices': [{}], 'identities': [{'provider': 'example'}],
                 'idempotencyKeys': [{'key': 'my-key'}]}""", username, word, solved, clock.today());
        assertThat(export.toString()).doesNotContain("bcrypt");
        Client friend = server.guest();
        guest.start("/runs", Club.attemptAt(Club.of(guest).challenge("'game': 'run'")));
        guest.post(
                        "/crossword-games/join",
                        friend.post(friend.start("/crossword-games", null) + "/invitation")
                                .expect(200))
                .expect(200);
        server.operator()
                .send("PATCH", "/admin/players/" + guest.id(), "{'roles': ['editor']}")
                .expect(200);
        guest.post("/me/import", "{'stats': {'points': 10}}").expect(200);
        guest.post(session + "/end").expect(200);
        guest.post("/shares", Map.of("gameId", Oracle.idOf(session))).expect(201);
        guest.post("/crossword-drafts", "{'content': {'grid': ['CAT', '...', '..#']}}")
                .expect(201);
        List<String> tables = tablesOfPlayers();
        assertThat(tables)
                .hasSizeGreaterThan(10)
                .allSatisfy(table -> assertThat(rowsOf(table)).as(table).isNotEmpty());

        guest.send("DELETE", "/me", null).expect(204);

        assertThat(tables)
                .allSatisfy(table -> assertThat(rowsOf(table)).as(table).isEmpty());
        assertThat(stored("select id from player where id = ?")).isEmpty();
        Stream.of(solved, uploaded)
                .forEach(id -> server.guest().get("/crosswords/" + id).expectProblem(404, "not-found"));
        assertSignedOut(guest);
        register(stranger, username, PASSWORD).expect(201);
    }

    private List<String> tablesOfPlayers() {
        return server.jdbc().sql("""
                        select table_name from information_schema.columns
                        where lower(column_name) = 'player_id' and table_schema = current_schema
                          and lower(table_name) <> 'player_job'""").query(String.class).list();
    }

    @Test
    void recoveryRemovesEveryOtherWayInAndSaysSo() {
        String code = codeIn(register(stranger, username, PASSWORD).expect(201));
        Client intruder = stranger.signedIn(login(username, PASSWORD).expect(200));
        withProvider(intruder).expect(200);

        JsonNode recovered = recover(code).expect(200);

        assertHas(recovered, "{'removed': {'identities': [{'provider': 'example'}], 'knownDevices': 2, 'signIns': 3}}");
        assertHas(
                stranger.signedIn(recovered).read("/me/export"),
                "{'identities': [], 'knownDevices': [{}], 'signIns': [{}]}");
        assertSignedOut(intruder);
        assertThat(withProvider(stranger).expect(200).path("playerId")).isNotEqualTo(recovered.path("playerId"));
    }

    @Test
    void aLinkOrProviderSignInThatRacesARecoveryDoesNotOutliveIt() {
        String code = codeIn(register(stranger, username, PASSWORD).expect(201));
        Client intruder = stranger.signedIn(login(username, PASSWORD).expect(200));
        clock.advance(Duration.ofSeconds(2));
        AtomicBoolean recovering = new AtomicBoolean(true);

        List<JsonNode> replies = together(4, index -> {
            if (index == 0) {
                Reply recovered = recover(code);
                recovering.set(false);
                return recovered.expect(200);
            }
            for (int tries = 0; tries < 500 && recovering.get(); tries++) {
                withProvider(intruder);
            }
            return intruder.tokens();
        });

        assertHas(stranger.signedIn(replies.get(0)).read("/me/export"), "{'identities': [], 'signIns': [{}]}");
    }

    @Test
    void aPasswordChangeTellsWhichWaysInRemain() {
        register(guest, username, PASSWORD).expect(201);
        withProvider(guest).expect(200);

        assertHas(
                changePassword(PASSWORD).expect(200),
                "{'remaining': {'identities': [{'provider': 'example'}], 'hasRecoveryCode': true}}");
        assertHas(withProvider(stranger).expect(200), "{'playerId': '%s', 'guest': false}", guest.id());
    }

    @Test
    void unlinkingAProviderSignsOutWhoeverCameInThroughIt() {
        register(guest, username, PASSWORD).expect(201);
        withProvider(guest).expect(200);
        Client intruder = stranger.signedIn(withProvider(stranger).expect(200));

        guest.send("DELETE", "/me/identities/example", null).expect(204);

        assertSignedOut(intruder);
        refresh(guest).expect(200);
    }

    @Test
    void everyWayInTellsABannedPlayerTheReasonOfTheirLatestBanAndNoOtherNote() {
        String code = codeIn(register(guest, username, PASSWORD).expect(201));
        moderate("{'banned': true, 'reason': 'An earlier ban'}");
        moderate("{'banned': false, 'reason': 'A note'}");
        Client browser = stranger.with("Keep-Sign-In", "cookie");
        Client member = browser.signedIn(login(username, PASSWORD).expect(200));
        String cookie = withProvider(member).header("Set-Cookie").split(";")[0];
        moderate("{'banned': true, 'reason': 'Rude <b>names</b>'}");
        moderate("{'displayName': 'Renamed', 'reason': 'A note'}");

        List<Reply> refusals = List.of(
                login(username, PASSWORD),
                refresh(member),
                recover(code),
                withProvider(stranger),
                browser.with("Cookie", cookie).post("/auth/resume"));

        for (Reply refusal : refusals) {
            assertThat(refusal.expectProblem(403, "banned")).endsWith("The reason: Rude <b>names</b>");
            assertHas(refusal.json(), "{'facts': {'banReason': 'Rude <b>names</b>'}}");
        }
        assertThat(login(username, "not the password").expect(401).toString()).doesNotContain("Rude");
        browser.with("Cookie", cookie)
                .post("/auth/logout", Map.of("refreshToken", member.refreshToken()))
                .expect(204);
        assertHas(browser.with("Cookie", cookie).post("/auth/resume").expect(200), "{'tokens': null}");

        moderate("{'banned': false}");
        moderate("{'banned': true}");
        assertThat(login(username, PASSWORD).expectProblem(403, "banned")).doesNotContain("reason");
    }

    private void moderate(String change) {
        clock.advance(Duration.ofSeconds(1));
        server.operator().send("PATCH", "/admin/players/" + guest.id(), change).expect(200);
    }

    private Reply withProvider(Client caller) {
        return caller.post(
                "/auth/oidc",
                Map.of("provider", "example", "idToken", TestProvider.shared().idToken(username)));
    }

    private void assertSignedOut(Client device) {
        device.get("/floors/1").expectProblem(401, "unauthenticated");
        refresh(device).expectProblem(401, "invalid-refresh-token");
    }

    private static Reply newRecoveryCode(Client device, String password) {
        return device.post("/me/recovery-code", Map.of("password", password));
    }

    private static String codeIn(JsonNode reply) {
        return reply.path("recoveryCode").asString();
    }

    private static Reply register(Client client, String name, String password) {
        return client.post("/auth/register", Map.of("username", name, "password", password));
    }

    private Reply login(String name, String password) {
        return stranger.post("/auth/login", Map.of("username", name, "password", password));
    }

    private Reply refresh(Client device) {
        return device.post("/auth/refresh", Map.of("refreshToken", device.refreshToken()));
    }

    private Reply changePassword(String current) {
        return guest.send("PUT", "/me/password", Map.of("currentPassword", current, "newPassword", "new password"));
    }

    private Reply recover(String code) {
        return stranger.post(
                "/auth/recover", Map.of("username", username, "recoveryCode", code, "newPassword", "new password"));
    }

    private List<String> rowsOf(String table) {
        return stored("select player_id from " + table + " where player_id = ?");
    }

    private List<String> stored(String query) {
        return server.jdbc()
                .sql(query)
                .param(guest.id())
                .query((row, number) -> row.getString(1))
                .list();
    }
}
