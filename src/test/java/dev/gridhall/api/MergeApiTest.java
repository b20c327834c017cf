package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Club;
import dev.gridhall.support.FreshNames;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import dev.gridhall.support.SharedServers;
import dev.gridhall.support.TestServer;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class MergeApiTest extends ApiTest {
    private static final String TODAY = "{'daily': 'today'}";
    private static final String EASY = "{'difficulty': 'easy'}";

    private final LocalDate monday = clock.startFreshWeek();
    private final Client account = registered(server);
    private final Client guest = server.guest();

    @Test
    void everythingMovesOverAndTheGuestIsGone() {
        solve(account, EASY);
        solve(guest, EASY);
        String run = guest.start("/runs", null);
        Oracle.move(guest.withKey("k"), run, "flag", new Tile(0, 0)).expect(200);
        String puzzle = guest.start("/crosswords", OwnCrosswordApiTest.WORDS);
        chain(guest, null, 2);

        assertHas(
                merge().expect(200),
                "{'id': '%s', 'stats': {'points': 748, 'verifiedPoints': 480, 'totalSolved': 2}}",
                account.id());

        assertHas(Oracle.move(account, run, "flag", new Tile(0, 1)).game(), "{'version': 3}");
        account.get(puzzle + "/file").expect(200);
        assertThat(account.read("/me/history").path("items")).hasSize(3);
        assertThat(account.read("/me/solved-crosswords").path("items")).hasSize(2);
        assertThat(account.read("/me/theme-progress").findValues("completedWords").stream()
                        .mapToInt(JsonNode::size)
                        .sum())
                .isGreaterThan(8);
        assertHas(
                account.read("/leaderboards/crossword?period=weekly"),
                "{'items': [{'playerId': '%s', 'score': 480}]}",
                account.id());
        assertHas(
                account.read("/leaderboards/hurdle?period=weekly"),
                "{'items': [{'playerId': '%s', 'score': 475}]}",
                account.id());
        guest.get("/me").expectProblem(401, "unauthenticated");
        merge().expectProblem(401, "invalid-refresh-token");
    }

    @Test
    void aGuestHasProgressAsSoonAsAMergeWouldBringAnything() {
        Club club = Club.of(account);
        String shared = account.start("/crossword-games", EASY);
        String invitation = account.post(shared + "/invitation").expect(200).toString();
        Map<String, Consumer<Client>> deeds = Map.of(
                "a Mini", player -> player.start("/crossword-games", "{'daily': 'today', 'style': 'mini'}"),
                "a Russian Hurdle", player -> player.start("/hurdle-sessions", "{'language': 'ru'}"),
                "a run", player -> player.start("/runs", null),
                "a class", player -> club.admit(player, "Otter"),
                "a seat",
                        player ->
                                player.post("/crossword-games/join", invitation).expect(200),
                "a puzzle", player -> player.start("/crosswords", OwnCrosswordApiTest.WORDS),
                "a challenge", player -> player.start("/challenges", "{'game': 'hurdle'}"),
                "a profile",
                        player -> player.post("/me/import", "{'stats': {'points': 0}}")
                                .expect(200),
                "a name",
                        player -> player.send("PATCH", "/me", "{'displayName': 'Heron'}")
                                .expect(200));

        deeds.forEach((name, deed) -> {
            Client player = server.guest();
            player.send("PATCH", "/me", "{'language': 'ru', 'timeZone': 'Europe/Berlin'}")
                    .expect(200);
            assertHas(player.read("/me"), "{'guest': true, 'hasProgress': false}");
            deed.accept(player);
            assertThat(player.read("/me").path("hasProgress").asBoolean())
                    .as(name)
                    .isTrue();
        });
        assertHas(account.read("/me"), "{'guest': false}");
    }

    @Test
    void daysThatFillEachOthersGapsMakeOneStreak() {
        for (Client player : List.of(account, guest, account, guest)) {
            clock.advance(Duration.ofDays(1));
            chain(player, null, 1);
        }

        assertHas(merge().expect(200), "{'stats': {'streak': 4, 'maxStreak': 4}}");
        assertThat(account.read("/me/stats").path("daysPlayed")).hasSize(4);
        clock.advance(Duration.ofDays(1));
        chain(account, null, 1);
        assertHas(account.read("/me"), "{'stats': {'streak': 5}}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ofTwoAttemptsAtADailyTheEarlierIsRankedThoughTheLaterIsBetter(boolean guestFirst) {
        String earlier = chain(guestFirst ? guest : account, TODAY, 1);
        String later = chain(guestFirst ? account : guest, TODAY, 3);

        merge().expect(200);

        assertHas(account.read(earlier), "{'ranked': true}");
        assertHas(account.read(later), "{'ranked': false}");
        assertThat(each(account.read("/me/history").path("items"), "/ranked")).containsExactly("false", "true");
        for (String period : List.of("daily", "weekly", "all-time")) {
            assertHas(account.read("/leaderboards/hurdle?period=" + period), "{'me': {'score': 175}}");
        }
        assertHas(account.post("/hurdle-sessions", TODAY).expect(200), "{'id': '%s'}", Oracle.idOf(earlier));
    }

    @Test
    void aDailyThatTheGuestOnlyScoutedCostsTheAccountItsPlaceButNotItsPoints() {
        guest.post(guest.start("/crossword-games", TODAY) + "/end").expect(200);
        clock.advance(Duration.ofMinutes(1));
        solve(account, TODAY);

        assertHas(merge().expect(200), "{'stats': {'points': 842, 'verifiedPoints': 0}}");
        assertHas(account.read("/leaderboards/crossword?period=daily"), "{'items': []}");
        assertHas(account.read("/leaderboards/crossword"), "{'me': null}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPuzzleThatBothSolvedPaysOnce(boolean guestFirst) {
        solve(guestFirst ? guest : account, TODAY);
        String later = solve(guestFirst ? account : guest, TODAY);

        assertHas(
                merge().expect(200),
                "{'stats': {'points': 842, 'verifiedPoints': 540, 'totalSolved': 1, 'perfectGames': 1}}");
        assertHas(
                account.read("/me/history"), "{'items': [{'score': 0, 'details': {'replay': true}}, {'score': 842}]}");
        assertHas(account.read(later), "{'completion': {'replay': true}}");
        assertHas(account.read("/me/stats"), "{'crossword': {'played': 2, 'solved': 1}}");
        assertHas(account.read("/leaderboards/crossword"), "{'me': {'score': 540}}");
    }

    @Test
    void soDoesACopyUnderAnotherIdAndARowOfOneBrowsersProfile() {
        String profile = """
                {'stats': {'points': 540, 'totalSolved': 1}, 'history': [{'crosswordId': 'b7', 'date': '2026-02-07', 'score': 540}]}""";
        for (Client player : List.of(account, guest)) {
            solve(
                    player,
                    Map.of(
                            "crosswordId",
                            player.post("/crosswords", OwnCrosswordApiTest.WORDS)
                                    .expect(201)
                                    .path("id")));
            player.post("/me/import", profile).expect(200);
        }

        assertHas(merge().expect(200), "{'stats': {'points': %d, 'totalSolved': 2}}", 140 + 540);
    }

    @Test
    void oneBrowsersProfileCountsOnceAsItLastStood() {
        String profile = """
                {'stats': {'points': %d, 'totalSolved': %d}, 'solvedCrosswordIds': [%s],
                 'history': [{'crosswordId': 'a', 'date': '2026-02-07', 'score': 300}]}""";
        solve(account, EASY);
        account.post("/me/import", profile.formatted(900, 3, "'a', 'b', 'c'")).expect(200);
        guest.post("/me/import", profile.formatted(1200, 4, "'a', 'b', 'c', 'd'"))
                .expect(200);

        assertHas(
                merge().expect(200), "{'stats': {'points': %d, 'verifiedPoints': 240, 'totalSolved': 5}}", 1200 + 374);
        assertThat(account.read("/me/history").path("items")).hasSize(2);
        assertThat(account.read("/me/solved-crosswords").path("items")).hasSize(5);
    }

    @Test
    void twoBrowsersProfilesAddUpButForTheRowThatTheyShare() {
        String profile = """
                {'stats': {'points': 500, 'totalSolved': 2}, 'solvedCrosswordIds': ['%s'],
                 'history': [{'crosswordId': 'a', 'date': '2026-02-07', 'score': 300}]}""";
        account.post("/me/import", profile.formatted("b")).expect(200);
        guest.post("/me/import", profile.formatted("c")).expect(200);

        assertHas(merge().expect(200), "{'stats': {'points': 700, 'totalSolved': 3}}");
    }

    @Test
    void mergingGuestAfterGuestDoesNotGetAroundTheLimitOfAnImport() {
        // The standard server would commit these rows one at a time.
        TestServer quick = SharedServers.withFeaturesOff();
        List<Client> players = List.of(registered(quick), quick.guest(), quick.guest());
        for (int index = 0; index < players.size(); index++) {
            List<Object> rows = Collections.nCopies(3400, Map.of("date", "2026-02-07"));
            players.get(index)
                    .post("/me/import", Map.of("stats", Map.of("points", 10 * index + 1), "history", rows))
                    .expect(200);
        }
        Client keeper = players.get(0);
        Client last = players.get(2);
        keeper.post("/me/merge", Map.of("refreshToken", players.get(1).refreshToken()))
                .expect(200);
        last.post("/runs").expect(201);
        quick.oracle()
                .solveCrossword(last, last.start("/crossword-games", EASY))
                .expect(200);

        Reply refused = keeper.post("/me/merge", Map.of("refreshToken", last.refreshToken()));

        assertThat(refused.expectProblem(413, "too-large")).contains("10200", "10000");
        assertThat(last.read("/runs").path("items")).hasSize(1);
    }

    @Test
    void theCapOfTenADayHoldsAcrossBoth() {
        IntStream.range(0, 12).forEach(count -> solve(count % 2 == 0 ? account : guest, EASY));

        merge().expect(200);
        solve(account, EASY);

        assertHas(account.read("/leaderboards/crossword?period=weekly&date=" + monday), "{'me': {'score': 2400}}");
    }

    @Test
    void onlyAnotherPlayerWhoIsAGuestCanBeMergedAndOnlyByTheirLatestToken() {
        account.post("/me/merge", Map.of("refreshToken", registered(server).refreshToken()))
                .expectProblem(409, "not-a-guest");
        guest.post("/me/merge", Map.of("refreshToken", guest.refreshToken())).expectProblem(409, "not-a-guest");
        Client latest = guest;
        for (int refresh = 0; refresh < 2; refresh++) {
            latest = guest.signedIn(guest.post("/auth/refresh", Map.of("refreshToken", latest.refreshToken()))
                    .expect(200));
        }
        clock.advance(Duration.ofMinutes(1));

        merge().expectProblem(401, "invalid-refresh-token");
        latest.read("/me");
    }

    @Test
    void mergesThatArriveTogetherActOnceAndStoreNoRetryRecord() {
        solve(guest, EASY);

        List<Reply> replies = together(
                6, index -> account.withKey("merge").post("/me/merge", Map.of("refreshToken", guest.refreshToken())));

        assertThat(replies).map(Reply::status).containsOnlyOnce(200).containsOnly(200, 401);
        assertHas(account.read("/me/export"), "{'profile': {'stats': {'points': 374}}, 'idempotencyKeys': []}");
    }

    private Reply merge() {
        return account.post("/me/merge", Map.of("refreshToken", guest.refreshToken()));
    }

    private static Client registered(TestServer server) {
        Map<String, String> form = Map.of("username", "u" + FreshNames.next(), "password", "long enough");
        return server.stranger()
                .signedIn(server.stranger().post("/auth/register", form).expect(201));
    }

    private String solve(Client player, Object options) {
        String game = player.start("/crossword-games", options);
        oracle.solveCrossword(player, game).expect(200);
        clock.advance(Duration.ofSeconds(1));
        return game;
    }

    private String chain(Client player, String options, int hurdles) {
        String session = player.start("/hurdle-sessions", options);
        IntStream.range(0, hurdles)
                .forEach(hurdle -> oracle.solveHurdle(player, session).expect(200));
        player.post(session + "/end").expect(200);
        clock.advance(Duration.ofSeconds(1));
        return session;
    }
}
