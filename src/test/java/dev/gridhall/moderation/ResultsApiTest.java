package dev.gridhall.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Club;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ResultsApiTest extends ApiTest {

    private final Client operator = server.operator();
    private final Client player = server.guest();

    @BeforeEach
    void emptyBoards() {
        clock.startFreshWeek();
    }

    @Test
    void voidingTakesOffItsPointsAndLeavesLaterScoresAndUndoingPutsAllBack() {
        solveCrossword();
        String forged = newestResult().path("id").asString();
        solveCrossword();
        JsonNode later = newestResult();
        JsonNode stats = player.read("/me").path("stats");
        long onBoard = weekly("crossword").at("/me/score").asLong();

        for (int time = 0; time < 2; time++) {
            assertHas(
                    operator.post("/admin/results/" + forged + "/void", "{'reason': 'A script'}")
                            .expect(200),
                    "{'voided': true}");
        }

        assertHas(player.read("/me"), "{'stats': {'points': %s, 'verifiedPoints': 540}}", later.path("points"));
        assertHas(
                player.read("/me/history"),
                "{'items': [{'score': %s, 'voided': false}, {'voided': true}]}",
                later.path("score"));
        assertThat(weekly("crossword").at("/me/score").asLong()).isBetween(1L, onBoard - 1);

        operator.send("DELETE", "/admin/results/" + forged + "/void", null).expect(200);

        assertThat(player.read("/me").path("stats")).isEqualTo(stats);
        assertThat(weekly("crossword").at("/me/score").asLong()).isEqualTo(onBoard);
    }

    @Test
    void theNextBestResultTakesTheVoidedOnesPlace() {
        playHurdle(player, 1);
        playHurdle(player, 2);

        operator.post("/admin/results/" + newestResult().path("id").asString() + "/void")
                .expect(200);

        assertHas(weekly("hurdle"), "{'items': [{'details': {'completedCount': 1}}]}");
    }

    @Test
    void aVoidedResultStaysOffThroughAMerge() {
        solveCrossword();
        operator.post("/admin/results/" + newestResult().path("id").asString() + "/void")
                .expect(200);
        Client account = server.guest();

        assertHas(
                account.post("/me/merge", Map.of("refreshToken", player.refreshToken()))
                        .expect(200),
                "{'stats': {'points': 0, 'verifiedPoints': 0}}");

        assertHas(weekly("crossword", account), "{'items': []}");
    }

    @Test
    void aBanOrAVoidTakesAPlayerOffTheirGroupsTablesToo() {
        Club club = Club.of(server.guest());
        club.admit(player, "Cheat");
        String challenge = club.challenge("'game': 'hurdle'");
        String attempt = player.start("/hurdle-sessions", Club.attemptAt(challenge));
        oracle.solveHurdle(player, attempt);
        oracle.loseHurdle(player, attempt);
        String voiding = "/admin/results/" + newestResult().path("id").asString() + "/void";
        playHurdle(player, 1);
        Supplier<List<String>> ranks =
                () -> each(club.owner().read(challenge + "/results").path("items"), "/rank");
        String groupBoard = "/leaderboards/hurdle?groupId=" + club.id();
        JsonNode board = weekly("hurdle");

        operator.send("PATCH", "/admin/players/" + player.id(), "{'banned': true}")
                .expect(200);
        assertHas(weekly("hurdle", club.owner()), "{'items': []}");
        assertHas(club.owner().read(groupBoard), "{'items': []}");
        assertThat(club.owner().read(challenge + "/results").toString()).doesNotContain("Cheat");

        operator.send("PATCH", "/admin/players/" + player.id(), "{'banned': false}")
                .expect(200);
        assertThat(weekly("hurdle", club.owner()).path("items")).isEqualTo(board.path("items"));
        assertHas(club.owner().read(groupBoard), "{'items': [{'displayName': 'Cheat'}]}");
        assertThat(ranks.get()).contains("1");

        operator.post(voiding).expect(200);
        assertThat(ranks.get()).doesNotContain("1");
    }

    @Test
    void theFeedGivesEachResultOnceAndWaitsForOneThatCommitsLate() {
        Set<String> seen = new HashSet<>();
        String cursor = follow(null, seen);
        playHurdle(player, 0);
        cursor = follow(cursor, seen);
        assertThat(seen).contains(newestResult().path("id").asString());

        // What a slow transaction leaves: a row that is older than one that was handed out before it could be seen.
        UUID late = UUID.randomUUID();
        server.jdbc().sql("""
                insert into history_entry (id, player_id, game, board, end_reason, ranked, score, time_seconds, details, played_on, end_time)
                select ?, player_id, game, board, end_reason, false, score, time_seconds, details, played_on, end_time - interval '1' hour
                from history_entry where player_id = ?""").params(late, player.id()).update();

        Set<String> since = new HashSet<>();
        follow(cursor, since);
        assertThat(since).containsExactly(late.toString());
    }

    @Test
    void readersAgreeOnTheFeedWhilePlayersFinish() {
        String start = follow(null, new HashSet<>());
        List<Set<String>> seen = List.of(new LinkedHashSet<>(), new LinkedHashSet<>());
        String[] cursors = {start, start};

        together(6, index -> {
            for (int round = 0; round < 5; round++) {
                if (index < 2) {
                    cursors[index] = follow(cursors[index], seen.get(index));
                } else {
                    Client other = server.guest();
                    other.post(other.start("/hurdle-sessions", null) + "/end").expect(200);
                }
            }
            return index;
        });
        follow(cursors[0], seen.get(0));
        follow(cursors[1], seen.get(1));

        assertThat(seen.get(0)).hasSize(20).containsExactlyElementsOf(seen.get(1));
    }

    @Test
    void usageCountsEachDayAndKeepsItsFiguresWhenAPlayerLeaves() {
        LocalDate first = clock.today();
        Client newcomer = server.guest();
        playHurdle(newcomer, 1);
        playHurdle(newcomer, 1);
        solveCrossword();
        clock.advance(Duration.ofDays(2));
        playHurdle(player, 1);
        String days = """
                {'days': [{'date': '%s', 'activePlayers': 2, 'newPlayers': 1, 'games': {'crossword/themed': 1, 'hurdle/en': 2}},
                          {'activePlayers': 0, 'newPlayers': 0}, {'activePlayers': 1, 'games': {'hurdle/en': 1}}]}""";

        assertHas(operator.read("/admin/usage?days=3"), days, first);
        newcomer.send("DELETE", "/me", null).expect(204);
        assertHas(operator.read("/admin/usage?days=3"), days, first);
        operator.get("/admin/usage?days=367").expectProblem(400, "invalid-field");
    }

    private String follow(String from, Set<String> seen) {
        String cursor = from;
        while (true) {
            JsonNode page = operator.read("/admin/results?limit=100" + (cursor == null ? "" : "&cursor=" + cursor));
            each(page.path("items"), "/id")
                    .forEach(id -> assertThat(seen.add(id)).as("new").isTrue());
            cursor = page.path("resumeCursor").asString();
            if (page.path("nextCursor").isNull()) {
                return cursor;
            }
        }
    }

    private void solveCrossword() {
        clock.advance(Duration.ofMinutes(1));
        oracle.solveCrossword(player, player.start("/crossword-games", null)).expect(200);
    }

    private void playHurdle(Client who, int solved) {
        clock.advance(Duration.ofMinutes(1));
        String session = who.start("/hurdle-sessions", null);
        for (int count = 0; count < solved; count++) {
            oracle.solveHurdle(who, session);
        }
        oracle.loseHurdle(who, session);
    }

    private JsonNode newestResult() {
        return operator.read("/admin/players/" + player.id() + "/results").at("/items/0");
    }

    private JsonNode weekly(String game) {
        return weekly(game, player);
    }

    private static JsonNode weekly(String game, Client reader) {
        return reader.read("/leaderboards/" + game + "?period=weekly");
    }
}
