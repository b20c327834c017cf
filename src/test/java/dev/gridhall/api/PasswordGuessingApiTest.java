package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Club;
import dev.gridhall.support.FreshNames;
import dev.gridhall.support.Reply;
import dev.gridhall.support.TestDatabase;
import dev.gridhall.support.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each test is a classroom: its owner and its guesser share an address. */
class PasswordGuessingApiTest extends ApiTest {

    private static final String PASSWORD = "the right one";
    private static final int LOGINS = 8;
    private static final int BY_ACCOUNT = 9;
    private static final AtomicInteger CLASSROOMS = new AtomicInteger();
    private static TestServer strict;

    private final Client classroom = newAddress();
    private final String username = FreshNames.next();
    private final Reply registered =
            classroom.post("/auth/register", Map.of("username", username, "password", PASSWORD));
    private final Client ownersBrowser =
            classroom.with("Cookie", registered.header("Set-Cookie").split(";")[0]);

    @BeforeAll
    static void start() {
        strict = new TestServer(
                new TestDatabase(),
                "gridhall.rate-limit.enabled=true",
                "gridhall.rate-limit.logins.count=" + LOGINS,
                "gridhall.rate-limit.logins.per=1d",
                "gridhall.rate-limit.failed-logins.count=2",
                "gridhall.rate-limit.failed-logins.per=1d",
                "gridhall.rate-limit.failed-logins-by-account.count=" + BY_ACCOUNT,
                "gridhall.rate-limit.failed-logins-by-account.per=1d",
                "gridhall.rate-limit.recoveries.count=2",
                "gridhall.rate-limit.recoveries.per=1d",
                "gridhall.rate-limit.refreshes.count=2",
                "gridhall.rate-limit.refreshes.per=1d",
                "gridhall.rate-limit.wrong-codes-by-address.count=2",
                "gridhall.rate-limit.wrong-codes-by-address.per=1d",
                "gridhall.rate-limit.first-codes-by-address.count=6",
                "gridhall.rate-limit.first-codes-by-address.per=1d");
    }

    @AfterAll
    static void stop() {
        strict.close();
    }

    @Test
    void aGuesserLocksOutNoDeviceThatTheOwnerHasUsed() {
        String phone = UUID.randomUUID().toString();
        loginWithToken(phone).expect(200);

        IntStream.range(0, LOGINS)
                .forEach(guess ->
                        classroom.post("/auth/login", Map.of("username", "name" + guess, "password", "guess")));

        assertThat(login(classroom, PASSWORD).expectProblem(429, "rate-limited"))
                .contains("on logins");
        loginWithToken(UUID.randomUUID().toString()).expectProblem(429, "rate-limited");
        loginWithToken(phone).expect(200);
        Client owner = classroom.signedIn(login(ownersBrowser, PASSWORD).expect(200));
        owner.send("PUT", "/me/password", Map.of("currentPassword", PASSWORD, "newPassword", "a longer one"))
                .expect(200);
    }

    @Test
    void norDoesAGuesserAtAComputerThatTheOwnerOnceUsed() {
        String phone = UUID.randomUUID().toString();
        loginWithToken(phone).expect(200);

        IntStream.rangeClosed(0, LOGINS).forEach(guess -> login(ownersBrowser, "guess " + guess));

        Client owner = classroom.signedIn(loginWithToken(phone).expect(200));
        owner.post("/me/recovery-code", Map.of("password", PASSWORD)).expect(200);
    }

    @Test
    void aDeviceThatAnotherAccountKnowsIsAStrangerHere() {
        String device = UUID.randomUUID().toString();
        classroom
                .post("/auth/register", Map.of("username", device, "password", PASSWORD, "deviceToken", device))
                .expect(201);

        guessAsEverNewDevices();

        assertThat(loginWithToken(device).expectProblem(429, "rate-limited")).contains("failed-logins-by-account");
    }

    @Test
    void aKnownOrSignedInDeviceCannotGuessFreelyEither() {
        Client signedIn = classroom.signedIn(registered.json());

        assertThat(guessThrice(ownersBrowser)).containsExactly(401, 401, 429);
        assertThat(IntStream.range(0, 3)
                        .map(guess -> signedIn.post("/me/recovery-code", "{'password': 'guess'}")
                                .status()))
                .containsExactly(401, 401, 429);
        login(classroom, PASSWORD).expect(200);
    }

    @Test
    void aStrangerIsSlowedWhileTheOwnerGetsInOnANewDevice() {
        assertThat(guessThrice(classroom)).containsExactly(401, 401, 429);

        login(newAddress(), PASSWORD).expect(200);
        loginWithToken(UUID.randomUUID().toString()).expect(200);
        Reply refused = login(classroom, PASSWORD);
        login(classroom.with("Cookie", refused.header("Set-Cookie").split(";")[0]), PASSWORD)
                .expect(200);
    }

    @Test
    void strangersWhoUseUpTheAccountsAllowanceLeaveANewcomerTheirFirstTries() {
        guessAsEverNewDevices();
        login(classroom, PASSWORD).expectProblem(429, "rate-limited");

        Client owner = newAddress();
        login(owner, "a slip").expectProblem(401, "wrong-credentials");
        login(owner, PASSWORD).expect(200);
    }

    @Test
    void guessingFromManyAddressesIsBoundedAndLeavesKnownDevicesAlone() {
        long checked = IntStream.range(0, 4 * BY_ACCOUNT)
                .filter(guess -> login(newAddress(), "guess " + guess).status() == 401)
                .count();

        // The account's allowance, and as much again in reserve for first tries.
        assertThat(checked).isEqualTo(2 * BY_ACCOUNT);
        login(ownersBrowser, PASSWORD).expect(200);
    }

    @Test
    void aGuesserAtAnUnattendedDeviceCannotStopTheOwnerChangingThePassword() {
        Client unattended = classroom.signedIn(registered.json());
        IntStream.rangeClosed(0, LOGINS)
                .forEach(guess -> unattended.post("/me/recovery-code", "{'password': 'guess'}"));
        clock.advance(Duration.ofSeconds(1));

        Client owner = classroom.signedIn(login(classroom, PASSWORD).expect(200));

        owner.send("PUT", "/me/password", Map.of("currentPassword", PASSWORD, "newPassword", "a longer one"))
                .expect(200);
    }

    @Test
    void wrongRecoveryCodesAndTokensAtAnAddressDoNotStopRightOnes() {
        assertThat(IntStream.range(0, 3).map(guess -> recover("wrong").status()))
                .containsExactly(401, 401, 429);
        assertThat(IntStream.range(0, 3).map(guess -> refresh("wrong").status()))
                .containsExactly(401, 401, 429);

        Client owner = classroom.signedIn(
                recover(registered.json().path("recoveryCode").asString()).expect(200));

        assertThat(IntStream.range(0, 3)
                        .map(again -> refresh(owner.refreshToken()).status()))
                .containsExactly(200, 200, 429);
        classroom
                .post("/auth/logout", Map.of("refreshToken", owner.refreshToken()))
                .expect(204);
    }

    @Test
    void aPupilsWrongJoinCodesDoNotKeepTheClassOutAndNewGuestsAreBoundedToo() {
        Map<String, String> right =
                Map.of("code", Club.of(classroom.signedIn(registered.json())).code());
        Client joker = classroom.asNewGuest();
        assertThat(IntStream.range(0, 6).map(guess -> wrongJoinCode(joker)))
                .containsExactly(404, 404, 404, 404, 404, 429);

        IntStream.range(0, 5)
                .forEach(pupil ->
                        classroom.asNewGuest().post("/groups/join", right).expect(200));

        assertThat(IntStream.range(0, 4).map(guess -> wrongJoinCode(classroom.asNewGuest())))
                .containsExactly(404, 404, 404, 429);
    }

    @Test
    void recoveryLiftsEveryLock() {
        List<Client> devices = List.of(classroom, ownersBrowser);
        devices.forEach(device -> assertThat(guessThrice(device)).endsWith(429));

        recover(registered.json().path("recoveryCode").asString()).expect(200);

        devices.forEach(device -> login(device, PASSWORD).expect(200));
    }

    @Test
    void onlyTheLatestFiftyDevicesAreKept() {
        Client owner = classroom.signedIn(registered.json());
        IntStream.range(0, 60)
                .forEach(device -> strict.jdbc()
                        .sql(
                                "insert into known_device values (?, ?, timestamp with time zone '2020-01-01 00:00:00+00')")
                        .params(owner.id(), "old " + device)
                        .update());

        login(classroom, PASSWORD).expect(200);

        assertThat(each(owner.read("/me/export").path("knownDevices"), "/lastUsedAt"))
                .hasSize(50)
                .filteredOn(clock.instant().toString()::equals)
                .hasSize(2);
    }

    private static Client newAddress() {
        return strict.stranger().with("X-Forwarded-For", "198.51.100." + CLASSROOMS.incrementAndGet());
    }

    private static int wrongJoinCode(Client player) {
        return player.post("/groups/join", "{'code': 'AAAA-AAAA'}").status();
    }

    /** Uses up the allowance that strangers share, and the classroom's first tries. */
    private void guessAsEverNewDevices() {
        for (Client address : List.of(newAddress(), classroom)) {
            IntStream.rangeClosed(0, LOGINS)
                    .forEach(guess -> address.post(
                            "/auth/login",
                            Map.of(
                                    "username",
                                    username,
                                    "password",
                                    "guess",
                                    "deviceToken",
                                    UUID.randomUUID().toString())));
        }
    }

    private Reply recover(String code) {
        return classroom.post(
                "/auth/recover", Map.of("username", username, "recoveryCode", code, "newPassword", PASSWORD));
    }

    private Reply refresh(String refreshToken) {
        return classroom.post("/auth/refresh", Map.of("refreshToken", refreshToken));
    }

    private List<Integer> guessThrice(Client device) {
        return IntStream.range(0, 3)
                .mapToObj(guess -> login(device, "guess " + guess).status())
                .toList();
    }

    private Reply login(Client device, String password) {
        return device.post("/auth/login", Map.of("username", username, "password", password));
    }

    private Reply loginWithToken(String deviceToken) {
        return classroom.post(
                "/auth/login", Map.of("username", username, "password", PASSWORD, "deviceToken", deviceToken));
    }
}
