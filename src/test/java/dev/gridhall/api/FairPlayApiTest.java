package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class FairPlayApiTest extends ApiTest {
    private static final String TODAY = "{'daily': 'today'}";

    private final LocalDate monday = clock.startFreshWeek();
    private final Client player = server.guest();

    @Test
    void onlyRankedPlayEarnsVerifiedPoints() {
        solveEasy();
        String exported = player.start("/crossword-games", "{'difficulty': 'easy'}");
        player.post(exported + "/export").expect(200);
        oracle.solveCrossword(player, exported).expect(200);
        JsonNode givenUp = player.post(player.start("/crossword-games", "{'difficulty': 'easy'}") + "/end")
                .game();
        oracle.solveCrossword(
                        player, player.start("/crossword-games", Map.of("crosswordId", givenUp.at("/crossword/id"))))
                .expect(200);

        assertHas(
                player.post("/me/import", "{'stats': {'points': 9000}}").expect(200),
                "{'stats': {'points': %d, 'verifiedPoints': 240}}",
                9000 + 3 * 374);
    }

    @Test
    void anImportedProfileDoesNotChangeWhatARankedSolveEarnsAsVerified() {
        Client boaster = server.guest();
        boaster.post("/me/import", "{'stats': {'points': 9000, 'totalSolved': 50, 'perfectGames': 50}}")
                .expect(200);
        player.post("/me/import", "{'stats': {'points': 9000, 'totalSolved': 50, 'perfectGames': 0}}")
                .expect(200);

        for (Client solver : List.of(boaster, player)) {
            oracle.solveCrossword(solver, solver.start("/crossword-games", "{'difficulty': 'easy'}"))
                    .expect(200);
            assertHas(solver.read("/me"), "{'stats': {'totalSolved': 51, 'verifiedPoints': 240}}");
        }
    }

    @Test
    void neitherPracticeNorAPastDailyShowsTheWordsOfADailyThatIsStillRanked() {
        // The practice comes first, before anyone has opened the daily.
        Set<String> seen = new HashSet<>();
        for (JsonNode category : player.read("/crossword-categories").path("items")) {
            IntStream.range(0, 6)
                    .forEach(count -> seen.addAll(
                            giveUp(player, Map.of("category", category.path("id"), "difficulty", "medium"))));
        }
        IntStream.range(2, 30)
                .forEach(days -> seen.addAll(giveUp(
                        player,
                        Map.of("daily", monday.minusYears(20).minusDays(days).toString()))));
        Client ahead = server.guest();
        ahead.send("PATCH", "/me", "{'timeZone': 'Pacific/Kiritimati'}").expect(200);

        assertThat(seen)
                .hasSizeGreaterThan(300)
                .doesNotContainAnyElementsOf(giveUp(player, TODAY))
                .doesNotContainAnyElementsOf(giveUp(ahead, TODAY));
    }

    @Test
    void aDaysBoardClosesWhenThatDateIsOverEverywhere() {
        Client late = server.guest();
        String inTime = player.start("/crossword-games", TODAY);
        String tooLate = late.start("/crossword-games", TODAY);
        String chain = late.start("/hurdle-sessions", TODAY);
        oracle.solveHurdle(late, chain).expect(200);

        clock.advance(Duration.ofHours(24).minusSeconds(1));
        assertHas(oracle.solveCrossword(player, inTime).game(), "{'ranked': true}");
        clock.advance(Duration.ofSeconds(1));
        assertHas(oracle.solveCrossword(late, tooLate).game(), "{'ranked': false}");
        assertHas(late.post(chain + "/end").game(), "{'ranked': false}");

        assertThat(each(
                        late.read("/leaderboards/crossword?period=daily&date=" + monday)
                                .path("items"),
                        "/playerId"))
                .containsExactly(player.id().toString());
        assertHas(late.read("/leaderboards/hurdle?period=daily&date=" + monday), "{'items': []}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Pacific/Kiritimati", "Pacific/Pago_Pago"})
    void aChangeOfZoneStartsNoNewDayOfTenSolves(String zone) {
        clock.advance(Duration.ofHours(22).plusMinutes(30));
        IntStream.range(0, 10).forEach(count -> solveEasy());

        player.send("PATCH", "/me", Map.of("timeZone", zone)).expect(200);
        assertThat(player.read("/daily").path("date").asString())
                .isNotEqualTo(clock.today().toString());
        solveEasy();
        assertHas(player.read("/leaderboards/crossword"), "{'me': {'score': 2400}}");

        clock.advance(Duration.ofHours(25));
        solveEasy();
        assertHas(player.read("/leaderboards/crossword"), "{'me': {'score': 2640}}");
    }

    @ParameterizedTest
    @CsvSource({"run, /runs", "hurdle, /hurdle-sessions"})
    void aGameStoppedWithoutAMoveGetsNoPlace(String name, String games) {
        assertHas(player.post(player.start(games, TODAY) + "/end").game(), "{'ranked': false}");

        for (String period : List.of("daily", "weekly", "all-time")) {
            assertHas(player.read("/leaderboards/" + name + "?period=" + period), "{'me': null}");
        }
    }

    @Test
    void oneSaveIsOneGameButASaveWithMoreInItIsNotLost() {
        String save = BrowserSaveApiTest.SAVE;
        List<Reply> replies =
                together(4, index -> player.post("/crossword-games/import", save.replace("412", "41" + index)));
        assertThat(replies).map(Reply::status).containsExactlyInAnyOrder(201, 200, 200, 200);
        String game = replies.get(0).header("Location").substring("/api/v1".length());
        oracle.solveCrossword(player, game).expect(200);

        assertHas(player.post("/crossword-games/import", save).expect(200), "{'id': '%s'}", Oracle.idOf(game));
        assertThat(player.read("/crosswords/titles").path("items")).hasSize(1);
        player.post("/crossword-games/import", save.replace("'Д'", "'Т'")).expect(201);
    }

    @Test
    void anImportedProfilesStatisticsCalendarAndHistoryAgree() {
        String profile = """
                {'stats': {'points': 5000, 'streak': 3, 'lastPlayed': '%s', 'totalSolved': 10},
                 'history': [{'date': '%s', 'score': 540, 'timeSeconds': 201, 'difficulty': 'medium'}, {'date': '%s', 'score': 90}]}""".formatted(monday, monday, monday.minusDays(3));

        assertHas(player.post("/me/import", profile).expect(200), "{'stats': {'streak': 4}}");

        JsonNode stats = player.read("/me/stats");
        assertHas(
                stats.path("crossword"),
                "{'played': 2, 'best': 540, 'solved': 2, 'times': [{'difficulty': 'medium', 'bestSeconds': 201}]}");
        assertThat(each(stats.path("daysPlayed"), ""))
                .isEqualTo(monday.minusDays(3)
                        .datesUntil(monday.plusDays(1))
                        .map(LocalDate::toString)
                        .toList());
    }

    @Test
    void aChainCountsInAllOfTheStatisticsOrInNone() {
        String session = player.start("/hurdle-sessions", null);
        oracle.solveHurdle(player, session).expect(200);
        assertHas(player.read("/me/stats").path("hurdle"), "{'played': 0, 'longestChain': 0, 'guessCounts': {'1': 0}}");

        player.post(session + "/end").expect(200);
        assertHas(player.read("/me/stats").path("hurdle"), "{'played': 1, 'longestChain': 1, 'guessCounts': {'1': 1}}");
    }

    private void solveEasy() {
        oracle.solveCrossword(player, player.start("/crossword-games", "{'difficulty': 'easy'}"))
                .expect(200);
    }

    private List<String> giveUp(Client who, Object options) {
        String game = who.start("/crossword-games", options);
        who.post(game + "/end").expect(200);
        Puzzle puzzle = oracle.puzzle(game);
        return puzzle.words().stream().map(puzzle::answerOf).toList();
    }
}
