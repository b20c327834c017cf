package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.run.PlayerSolver;
import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DescentApiTest extends ApiTest {

    private static final String DESCENT = "{'mode': 'descent'}";
    private static final String DAILY = "{'mode': 'descent', 'daily': 'today'}";

    private final Client player = server.guest();

    @Test
    void isWonOnTheTenthFloor() {
        String run = player.start("/runs", DESCENT);
        assertHas(player.read(run), "{'mode': 'descent', 'lastFloor': 10, 'runes': [], 'floor': {'rows': 7}}");
        Oracle.clearFloor(player, run);
        player.post(run + "/next-floor").expect(200);
        hit(player, run);
        clock.advance(Duration.ofSeconds(65));

        JsonNode won = oracle.winDescent(player, run).game();

        assertHas(won, """
                {'status': 'ended', 'endReason': 'completed', 'floorsCleared': 10, 'shop': [], 'runeShop': null,
                 'standing': {'score': 10, 'timeSeconds': 65}}""");
        assertThat(won.path("shareText").asString()).endsWith("Descent\n🟩🟨🟩🟩🟩🟩🟩🟩🟩🟩\n🏆 10/10 ⏱ 1:05");
        player.post(run + "/next-floor").expectProblem(409, "game-ended");
        assertHas(
                player.read("/me/history"),
                "{'items': [{'mode': 'descent', 'score': 10, 'details': {'won': true, 'hits': 1}}]}");
        assertHas(player.read("/me/stats").path("run"), """
                {'played': 1, 'descent': {'played': 1, 'won': 1, 'best': 10, 'fastestWinSeconds': 65},
                 'endless': {'played': 0, 'fastestWinSeconds': null}}""");
        assertHas(player.read("/me/export").at("/runGames/0"), DESCENT);
    }

    @Test
    void aHitComesWithATileThatWasProvablySafeEvenWhenItIsRetried() {
        String run = player.start("/runs", DESCENT);
        List<Tile> provable = PlayerSolver.safeTiles(each(player.read(run).path("board"), ""), 6);
        Tile monster = oracle.hiddenTiles(run, true).get(0);
        Client keyed = player.with("Idempotency-Key", "hit");

        JsonNode proof = Oracle.move(keyed, run, "reveal", monster).json().path("proof");

        assertThat(provable)
                .contains(new Tile(
                        proof.at("/safe/row").asInt(), proof.at("/safe/col").asInt()));
        assertThat(Oracle.move(keyed, run, "reveal", monster).json().path("proof"))
                .isEqualTo(proof);
    }

    @Test
    void theShopSellsItsOffersToAPlayerWhoHoldsThree() {
        String run = player.start("/runs", DESCENT);
        player.post(run + "/rerolls").expectProblem(409, "wrong-phase");
        List<String> first = offersIn(Oracle.clearFloor(player, run).game());
        oracle.setGold(run, 0);
        buy(run, first.get(0)).expectProblem(422, "not-enough-gold");
        player.post(run + "/rerolls").expectProblem(422, "not-enough-gold");
        oracle.setGold(run, 1000);
        first.forEach(rune -> buy(run, rune).expect(200));
        buy(run, first.get(0)).expectProblem(422, "already-bought");
        player.post(run + "/purchases", "{'item': 'max-life'}").expectProblem(422, "not-on-sale");

        List<String> second = offersIn(player.post(run + "/rerolls").game());

        assertThat(second).hasSize(3).doesNotContainAnyElementsOf(first);
        buy(run, first.get(0)).expectProblem(422, "not-on-sale");
        buy(run, second.get(0)).expectProblem(422, "runes-full");
        player.post(run + "/runes", Map.of("rune", second.get(0), "replace", second.get(1)))
                .expectProblem(400, "invalid-field");
        player.post(run + "/runes", Map.of("rune", second.get(0), "replace", first.get(1)))
                .expect(200);
        assertThat(each(player.read(run).path("runes"), "/rune"))
                .containsExactlyInAnyOrder(first.get(0), first.get(2), second.get(0));
    }

    @Test
    void theDailyIsTheSameForEveryoneAndRanksByFloorsThenTime() {
        clock.startFreshWeek();
        Client slow = server.guest();
        Client quick = server.guest();
        Client shallow = server.guest();
        String endless = slow.start("/runs", "{'daily': 'today'}");
        slow.post(endless + "/end").expect(200);
        String oneFloor = shallow.start("/runs", DAILY);
        Oracle.clearFloor(shallow, oneFloor);
        shallow.post(oneFloor + "/end").expect(200);
        List<JsonNode> seen = new ArrayList<>();
        for (Client each : List.of(slow, quick)) {
            String run = each.start("/runs", DAILY);
            Oracle.clearFloor(each, run);
            if (each == slow) {
                each.post(run + "/rerolls").expect(200);
            }
            each.post(run + "/next-floor").expect(200);
            seen.add(Oracle.clearFloor(each, run).game());
            clock.advance(Duration.ofSeconds(each == slow ? 90 : 30));
            each.post(run + "/end").expect(200);
        }

        assertThat(seen.get(0).path("board")).isEqualTo(seen.get(1).path("board"));
        assertThat(offersIn(seen.get(0))).isEqualTo(offersIn(seen.get(1)));
        assertHas(slow.read("/leaderboards/run?period=daily&mode=descent"), """
                {'items': [{'score': 2, 'details': {'timeSeconds': 30}}, {'score': 2, 'details': {'timeSeconds': 90}},
                 {'score': 1}]}""");
        assertThat(slow.read("/leaderboards/run?period=daily").path("items")).isEmpty();
        assertHas(slow.read("/runs?mode=endless&limit=1"), "{'items': [{'id': '%s'}]}", Oracle.idOf(endless));
    }

    @Test
    void aFriendCanBeChallengedToTheSameDescent() {
        String run = player.start("/runs", DESCENT);
        JsonNode board = player.read(run).path("board");
        player.post(run + "/end").expect(200);
        JsonNode challenge = player.post("/challenges", Map.of("game", "run", "gameId", Oracle.idOf(run)))
                .json();
        String id = challenge.path("id").asString();
        Client friend = server.guest();

        JsonNode attempt = friend.read(friend.start("/runs", Map.of("challengeId", id)));

        assertHas(challenge, DESCENT);
        assertHas(attempt, DESCENT);
        assertThat(attempt.path("board")).isEqualTo(board);
        assertThat(player.with("Accept", "text/csv")
                        .get("/challenges/" + id + "/results")
                        .text())
                .containsOnlyOnce("timeSeconds")
                .contains("hits");
    }

    @Test
    void theEndlessModeHasNoRunesAndNoProofs() {
        String run = player.start("/runs", null);
        assertHas(Oracle.clearFloor(player, run).game(), "{'mode': 'endless', 'lastFloor': null, 'runeShop': null}");
        player.post(run + "/rerolls").expectProblem(422, "not-on-sale");
        buy(run, "dawn").expectProblem(422, "not-on-sale");
        player.post(run + "/next-floor").expect(200);
        Oracle.move(player, run, "reveal", new Tile(0, 0));

        assertThat(hit(player, run).json().has("proof")).isFalse();
    }

    @Test
    void hasTenFloorsThatNeedNoGuess() {
        assertHas(
                player.read("/floors/10?mode=descent"),
                "{'rows': 11, 'cols': 8, 'monsterCount': 22, 'monsterDamage': {'baseDamage': 1, 'scaledDamage': 2}}");
        player.get("/floors/11?mode=descent").expectProblem(422, "invalid-floor");
        player.post("/runs", "{'mode': 'descent', 'layout': 'classic'}").expectProblem(400, "invalid-field");
    }

    @Test
    void aSavedShopPassesOverTheRunesThatAreHeld() {
        String run = player.start("/runs", DESCENT);
        List<String> held = offersIn(Oracle.clearFloor(player, run).game());
        oracle.setGold(run, 1000);
        held.forEach(rune -> buy(run, rune).expect(200));
        assertThat(offersIn(player.read(run))).isEqualTo(held);

        for (int reroll = 0; reroll < 4; reroll++) {
            player.post(run + "/rerolls").expect(200);
            assertThat(offersIn(player.read(run))).hasSize(3).doesNotContainAnyElementsOf(held);
        }
    }

    private Reply hit(Client who, String run) {
        return Oracle.move(who, run, "reveal", oracle.hiddenTiles(run, true).get(0));
    }

    private Reply buy(String run, String rune) {
        return player.post(run + "/runes", Map.of("rune", rune));
    }

    private static List<String> offersIn(JsonNode game) {
        return each(game.at("/runeShop/offers"), "/rune");
    }
}
