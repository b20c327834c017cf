package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class HurdleApiTest extends ApiTest {

    private final Client player = server.guest();
    private final String session = player.start("/hurdle-sessions", null);

    @Test
    void startsAtTheFirstHurdleWithNothingEarned() {
        Reply started = player.post("/hurdle-sessions");

        assertHas(started.expect(201), """
                {'version': 1, 'status': 'active', 'ranked': true, 'currentHurdleNumber': 1, 'completedCount': 0,
                 'totalScore': 0, 'attemptsRemaining': 4, 'guesses': [], 'finalHurdleAnswer': null}""");
        assertThat(started.header("Location"))
                .isEqualTo(
                        "/api/v1/hurdle-sessions/" + started.json().path("id").asString());
        assertThat(started.header("ETag")).isEqualTo("\"1\"");
    }

    @Test
    void playsAChainToItsEndWithoutGivingATargetAway() {
        String first = oracle.target(session);
        Reply solved = Oracle.guess(player, session, " " + first.toLowerCase(Locale.ROOT) + " ");
        String second = oracle.target(session);

        assertHas(solved.expect(200), """
                {'guess': {'word': '%1$s', 'feedback': ['correct', 'correct', 'correct', 'correct', 'correct']},
                 'transition': {'nextHurdleNumber': 2, 'shouldContinue': true,
                     'completedHurdle': {'targetWord': '%1$s', 'guessCount': 1, 'score': 175},
                     'animationData': {'clearBoard': true, 'autoGuess': '%1$s', 'showScore': 175}},
                 'game': {'currentHurdleNumber': 2, 'attemptsRemaining': 3, 'guesses': [{'word': '%1$s', 'auto': true}]},
                 'progress': {'streak': 1}}""", first);
        assertThat(List.of(
                        solved,
                        oracle.miss(player, session),
                        player.get(session),
                        player.get(session + "/hurdles"),
                        player.get("/hurdle-sessions"),
                        player.get("/me/export")))
                .allSatisfy(reply -> assertThat(reply.text())
                        .doesNotContain('"' + second + '"')
                        .doesNotContain("\"seed\""));

        assertHas(oracle.solveHurdle(player, session).game(), "{'completedCount': 2, 'totalScore': 425}");
        String third = oracle.target(session);
        JsonNode ended = oracle.loseHurdle(player, session).game();

        assertHas(ended, "{'endReason': 'failure', 'finalHurdleAnswer': '%s', 'totalScore': 425}", third);
        assertThat(ended.path("shareText").asString()).contains("425").doesNotContain(first, second, third);
        assertHas(
                player.read("/me/history"),
                "{'items': [{'game': 'hurdle', 'score': 425, 'details': {'completedCount': 2}}]}");
        assertHas(
                player.read("/me/stats").path("hurdle"),
                "{'played': 1, 'best': 425, 'longestChain': 2, 'guessCounts': {'1': 1, '2': 0, '3': 1, '4': 0}}");
        Oracle.guess(player, session, third).expectProblem(409, "game-ended");
        assertHas(player.post("/hurdle-sessions").expect(201), "{'totalScore': 0, 'guesses': []}");
    }

    @Test
    void keepsEachSolvedWordWithItsDefinitionsAfterTheSession() {
        List<String> words = new ArrayList<>();
        for (int hurdle = 0; hurdle < 3; hurdle++) {
            words.add(oracle.solveHurdle(player, session)
                    .expect(200)
                    .at("/guess/word")
                    .asString());
        }
        assertHas(player.post(session + "/end").game(), "{'endReason': 'manual-stop', 'completedCount': 3}");

        JsonNode page = player.read(session + "/hurdles?limit=2");
        JsonNode last = player.read(
                session + "/hurdles?limit=2&cursor=" + page.path("nextCursor").asString());

        assertThat(each(page.path("items"), "/targetWord")).isEqualTo(words.subList(0, 2));
        assertHas(last, "{'items': [{'targetWord': '%s'}], 'nextCursor': null}", words.get(2));
        assertThat(last.at("/items/0/definitions"))
                .isNotEmpty()
                .isEqualTo(player.read("/words/" + words.get(2)).path("definitions"));
        player.get("/words/zzzzz").expectProblem(404, "not-found");
    }

    @Test
    void aRefusedGuessChangesNothing() {
        String tried =
                oracle.miss(player, session).expect(200).at("/guess/word").asString();
        JsonNode before = player.read(session);

        Oracle.guess(player, session, "zzzzz").expectProblem(422, "not-a-word");
        Oracle.guess(player, session, "cat").expectProblem(422, "wrong-length");
        Oracle.guess(player, session, tried).expectProblem(422, "already-guessed");

        assertThat(player.read(session)).isEqualTo(before);
    }

    @Test
    void hardModeHoldsThePlayerToWhatWasRevealed() {
        String hard = player.start("/hurdle-sessions", "{'hardMode': true}");
        damage(hard, "target = 'LEVEL'");
        Oracle.guess(player, hard, "LOLLY").expect(200);

        Oracle.guess(player, hard, "LEMON").expectProblem(422, "hard-mode");
        assertHas(Oracle.guess(player, hard, "LABEL").game(), "{'attemptsRemaining': 2}");
    }

    @Test
    void resumingRecomputesTotalsThatDisagreeWithTheHurdles() {
        long version =
                oracle.solveHurdle(player, session).game().path("version").asLong();
        damage(session, "total_score = 9000, completed_count = 5");

        assertHas(
                player.read(session),
                "{'status': 'active', 'totalScore': 175, 'completedCount': 1, 'version': %d}",
                version + 1);
    }

    @Test
    void endingRecordsTheRecomputedTotal() {
        oracle.solveHurdle(player, session);
        damage(session, "total_score = 9000");

        assertHas(player.post(session + "/end").game(), "{'totalScore': 175}");
        assertHas(player.read("/leaderboards/hurdle"), "{'me': {'score': 175}}");
    }

    @Test
    void aSessionBeyondRepairEndsWithWhatItEarned() {
        oracle.solveHurdle(player, session);
        damage(session, "target = '??'");

        assertHas(player.read(session), "{'status': 'ended', 'totalScore': 175}");
        player.post("/hurdle-sessions").expect(201);
    }

    private void damage(String game, String assignments) {
        server.jdbc()
                .sql("update hurdle_session set " + assignments + " where id = ?")
                .param(Oracle.idOf(game))
                .update();
    }
}
