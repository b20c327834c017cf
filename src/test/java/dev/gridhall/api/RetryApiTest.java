package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.LargePuzzles;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RetryApiTest extends ApiTest {

    private static final Tile CORNER = new Tile(0, 0);

    private final Client player = server.guest();
    private final String session = player.start("/hurdle-sessions", null);

    @Test
    void aRepeatedMoveReturnsTheFirstReplyEvenAfterLaterMoves() {
        Client retrying = player.withKey("k").with("If-Match", "\"1\"");
        String word = oracle.target(session);
        Reply first = Oracle.guess(retrying, session, word);
        oracle.miss(player, session).expect(200);

        Reply again = Oracle.guess(retrying, session, word);

        assertThat(again.text()).isEqualTo(first.text());
        assertThat(again.header("ETag")).isEqualTo("\"2\"");
        assertThat(again.header("Idempotent-Replayed")).isEqualTo("true");
        assertHas(player.read(session), "{'version': 3, 'completedCount': 1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/runs", "/crossword-games"})
    void copiesOfAStartThatArriveTogetherStartOneGame(String games) {
        List<Reply> replies = together(10, index -> player.withKey("start").post(games));

        assertThat(replies).map(Reply::status).containsOnly(201);
        assertThat(replies)
                .map(reply -> reply.header("Location") + reply.text())
                .containsOnly(replies.get(0).header("Location") + replies.get(0).text());
        assertThat(player.read(games).path("items")).hasSize(1);
    }

    @Test
    void theLargestUploadIsRepeatedWholeAfterItsDeletionAndItsKeyIsListedOnceAndExpires() {
        Client keyed = player.withKey("upload");
        Reply first = keyed.post("/crosswords/import", LargePuzzles.ipuz(1));
        player.send("DELETE", "/crosswords/" + first.expect(201).path("id").asString(), null)
                .expect(204);

        assertThat(keyed.post("/crosswords/import", LargePuzzles.ipuz(1)).text())
                .isEqualTo(first.text());
        assertHas(player.read("/me/export"), "{'idempotencyKeys': [{'key': 'upload'}]}");

        clock.advance(Duration.ofHours(25));
        Reply second = keyed.post("/crosswords/import", LargePuzzles.ipuz(2));
        assertHas(second.expect(201), "{'title': 'Large 2'}");
        assertThat(keyed.post("/crosswords/import", LargePuzzles.ipuz(2)).text())
                .isEqualTo(second.text());
    }

    @Test
    void copiesOfAMoveThatArriveTogetherActOnce() {
        String word = oracle.wrongWord(session);

        List<Reply> replies = together(20, index -> Oracle.guess(player.withKey("guess"), session, word));

        assertThat(replies)
                .map(reply -> reply.expect(200))
                .containsOnly(replies.get(0).json());
        assertHas(player.read(session), "{'version': 2, 'attemptsRemaining': 3}");
    }

    @Test
    void aKeyServesOneRequestOfOnePlayerForADay() {
        Client keyed = player.withKey("once");
        String run = keyed.start("/runs", null);

        keyed.post("/runs", "{'layout': 'classic'}").expectProblem(422, "idempotency-key-reused");
        keyed.post("/hurdle-sessions").expectProblem(422, "idempotency-key-reused");
        assertThat(server.guest().withKey("once").start("/runs", null)).isNotEqualTo(run);

        clock.advance(Duration.ofHours(24));
        assertThat(keyed.start("/runs", null)).isEqualTo(run);
        clock.advance(Duration.ofSeconds(1));
        assertThat(keyed.start("/runs", null)).isNotEqualTo(run);
    }

    @Test
    void anExpiredKeyServesANewMove() {
        oracle.miss(player.withKey("k"), session).expect(200);
        oracle.miss(player.withKey("k"), session).expectProblem(422, "idempotency-key-reused");

        clock.advance(Duration.ofHours(25));

        assertHas(oracle.miss(player.withKey("k"), session).game(), "{'version': 3}");
    }

    @Test
    void anUploadIsRepeatedExactlyEvenOnceItsPuzzleIsDeleted() {
        Reply made = player.withKey("k").post("/crosswords", OwnCrosswordApiTest.WORDS);
        player.exchange("DELETE", made.header("Location"), null).expect(204);

        Reply again = player.withKey("k").post("/crosswords", OwnCrosswordApiTest.WORDS);

        assertThat(again.text() + again.header("Location")).isEqualTo(made.text() + made.header("Location"));

        assertHas(player.read("/crosswords/titles"), "{'items': []}");
    }

    @Test
    void aProfileImportIsRepeatedExactly() {
        String profile = "{'stats': {'points': 300, 'streak': 8, 'lastPlayed': '2026-02-07'}}";
        Reply first = player.withKey("k").post("/me/import", profile);

        assertThat(player.withKey("k").post("/me/import", profile).text()).isEqualTo(first.text());
        assertHas(player.read("/me"), "{'stats': {'points': 300}}");
    }

    @Test
    void aRefusalLeavesItsKeyFree() {
        Oracle.guess(player.withKey("k"), session, "zzzzz").expectProblem(422, "not-a-word");

        oracle.miss(player.withKey("k"), session).expect(200);
        player.withKey("k".repeat(256)).post("/runs").expectProblem(400, "malformed-request");
    }

    @Test
    void aStaleVersionChangesNothing() {
        String tag = oracle.miss(player, session).header("ETag");
        oracle.miss(player.with("If-Match", "W/" + tag), session).expect(200);
        JsonNode before = player.read(session);

        oracle.miss(player.with("If-Match", tag), session).expectProblem(412, "stale-version");
        player.with("If-Match", tag).post(session + "/end").expectProblem(412, "stale-version");

        assertThat(player.read(session)).isEqualTo(before);
    }

    @Test
    void aRowThatChangedBehindThisInstanceIsNeitherOverwrittenNorMisjudged() {
        String run = player.start("/runs", null);
        Oracle.move(player, run, "flag", CORNER).expect(200);
        Consumer<String> change = set -> server.jdbc()
                .sql("update run_game set " + set + " where id = ?")
                .param(Oracle.idOf(run))
                .update();

        change.accept("gold = 500, version = 3");
        assertHas(Oracle.move(player, run, "unflag", CORNER).game(), "{'version': 4, 'gold': 500}");
        change.accept("version = 7");
        Oracle.move(player.with("If-Match", "3"), run, "flag", CORNER).expectProblem(412, "stale-version");
        assertHas(Oracle.move(player.with("If-Match", "7"), run, "flag", CORNER).game(), "{'version': 8}");
        Oracle.move(server.guest(), run, "unflag", CORNER).expectProblem(404, "not-found");
    }

    @Test
    void ofTwoDevicesAtOneVersionOneWins() {
        String run = player.start("/runs", null);

        List<Reply> replies =
                together(2, col -> Oracle.move(player.with("If-Match", "\"1\""), run, "flag", new Tile(0, col)));

        assertThat(replies).map(Reply::status).containsExactlyInAnyOrder(200, 412);
    }

    @Test
    void simultaneousMovesAllApply() {
        String run = player.start("/runs", null);

        together(
                18,
                index -> Oracle.move(player, run, "flag", new Tile(index / 9, index % 9))
                        .expect(200));

        assertThat(each(player.read(run).path("board"), "")).startsWith("FFFFFFFFF", "FFFFFFFFF", "#########");
        assertHas(player.read(run), "{'version': 19}");
    }

    @Test
    void twentyWinningMovesPayOneScoreAndOneDay() {
        String game = player.start("/crossword-games", "{'difficulty': 'easy'}");

        List<Reply> replies = together(20, index -> oracle.solveCrossword(player, game));

        assertThat(replies).map(Reply::status).containsOnlyOnce(200).containsOnly(200, 409);
        assertHas(player.read("/me"), "{'stats': {'points': 374, 'totalSolved': 1, 'streak': 1}}");
        assertHas(player.read("/leaderboards/crossword"), "{'me': {'score': 240}}");
    }

    @Test
    void twentyClearingMovesPayOneBonus() {
        String run = player.start("/runs", null);
        Oracle.move(player, run, "reveal", CORNER);
        List<Tile> safe = oracle.hiddenTiles(run, false);

        List<Reply> replies =
                together(
                                20,
                                index -> safe.stream()
                                        .map(tile -> Oracle.move(player, run, "reveal", tile))
                                        .toList())
                        .stream()
                        .flatMap(List::stream)
                        .toList();

        assertThat(replies).map(Reply::status).containsOnly(200, 409);
        assertThat(replies)
                .filteredOn(reply -> reply.json().has("floorCleared"))
                .hasSize(1);
        assertHas(player.read(run), "{'gold': 83}");
    }

    @Test
    void differentGamesThatFinishTogetherAllCount() {
        List<String> games = Stream.generate(() -> player.start("/crossword-games", "{'difficulty': 'easy'}"))
                .limit(6)
                .toList();

        together(6, index -> oracle.solveCrossword(player, games.get(index)).expect(200));

        assertHas(player.read("/me"), "{'stats': {'points': %d, 'totalSolved': 6, 'streak': 1}}", 6 * 374);
        assertHas(player.read("/leaderboards/crossword"), "{'me': {'score': %d}}", 6 * 240);
    }
}
