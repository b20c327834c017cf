package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RunApiTest extends ApiTest {

    private static final Tile CORNER = new Tile(0, 0);

    private final Client player = server.guest();
    private final String run = player.start("/runs", null);

    @Test
    void startsOnAHiddenFirstFloor() {
        JsonNode game = player.read(run);

        assertHas(game, """
                {'layout': 'no-guess', 'phase': 'playing', 'floorNumber': 1, 'lives': 3, 'maxLives': 3, 'shields': 0,
                 'gold': 0, 'shop': [], 'floor': {'rows': 9, 'cols': 9, 'monsterCount': 8, 'goldBonus': 10}}""");
        assertThat(each(game.path("board"), "")).hasSize(9).containsOnly("#########");
    }

    @Test
    void playsFromTheFirstRevealThroughTheShopToTheLastLife() {
        assertHas(Oracle.clearFloor(player, run).json(), """
                {'floorCleared': {'floorNumber': 1, 'goldBonus': 10, 'tileGold': 73, 'monstersHit': 0},
                 'game': {'phase': 'floor-cleared', 'gold': 83, 'lives': 3}, 'progress': {'streak': 1}}""");
        assertHas(buy("shield").game(), "{'gold': 43, 'shields': 1}");
        buy("shield").expectProblem(422, "already-bought");
        buy("max-life").expectProblem(422, "not-enough-gold");
        assertHas(
                player.post(run + "/next-floor").game(),
                "{'floorNumber': 2, 'phase': 'playing', 'gold': 43, 'shields': 1}");

        Oracle.move(player, run, "reveal", CORNER).expect(200);
        List<Tile> monsters = oracle.hiddenTiles(run, true);
        assertHas(Oracle.move(player, run, "reveal", monsters.get(0)).game(), "{'shields': 0, 'lives': 3}");
        Oracle.move(player, run, "reveal", monsters.get(1));
        JsonNode lastLife = Oracle.move(player, run, "reveal", monsters.get(2)).game();
        assertThat(lastLife.path("board").toString()).contains("M").doesNotContain("m");
        assertThat(player.read("/me/export").at("/runGames/0/board")).isEqualTo(lastLife.path("board"));

        JsonNode ended = Oracle.move(player, run, "reveal", monsters.get(3)).game();
        assertHas(ended, "{'status': 'ended', 'endReason': 'failure', 'lives': 0, 'floorsCleared': 1}");
        assertThat(ended.path("board").toString()).contains("m").doesNotContain("#");
        int gold = ended.path("goldEarned").asInt();
        assertHas(
                player.read("/me/history"), "{'items': [{'game': 'run', 'score': 1, 'details': {'gold': %d}}]}", gold);
        assertHas(
                player.read("/me/stats").path("run"),
                "{'played': 1, 'best': 1, 'deepestFloor': 2, 'bestGold': %d}",
                gold);
        Oracle.move(player, run, "reveal", CORNER).expectProblem(409, "game-ended");
    }

    @Test
    void aBoughtScrollAndMagnetWorkOnTheNextFloor() {
        Oracle.clearFloor(player, run);
        buy("peek").expect(200);
        player.post(run + "/next-floor");
        Oracle.move(player, run, "reveal", CORNER);
        Tile monster = oracle.hiddenTiles(run, true).get(0);

        assertHas(
                Oracle.move(player, run, "peek", monster).expect(200),
                "{'peek': {'monster': true}, 'game': {'buffs': {'peekScrolls': 0}, 'peeked': [{'row': %d, 'col': %d}]}}",
                monster.row(),
                monster.col());

        Oracle.clearFloor(player, run, CORNER);
        assertHas(buy("gold-magnet").game(), "{'buffs': {'goldMagnet': true}}");
        player.post(run + "/next-floor");
        assertHas(Oracle.clearFloor(player, run).json(), "{'floorCleared': {'tileGold': %d}}", 2 * (11 * 11 - 13));
    }

    @Test
    void flagsGuardATileAndLetAChordOpenTheRest() {
        Oracle.move(player, run, "reveal", CORNER);
        List<Tile> monsters = oracle.hiddenTiles(run, true);
        monsters.forEach(monster -> Oracle.move(player, run, "flag", monster).expect(200));
        Oracle.move(player, run, "reveal", monsters.get(0)).expectProblem(422, "tile-flagged");
        int gold = player.read(run).path("gold").asInt();

        JsonNode game = player.read(run);
        for (int index = 0; index < 81 && game.path("gold").asInt() == gold; index++) {
            game = Oracle.move(player, run, "chord", new Tile(index / 9, index % 9))
                    .game();
        }

        assertThat(game.path("gold").asInt()).isGreaterThan(gold);
        assertThat(game.path("lives").asInt()).isEqualTo(3);
    }

    @Test
    void aRefusedMoveChangesNothing() {
        JsonNode before = player.read(run);

        assertThat(Oracle.move(player, run, "reveal", new Tile(9, 0)).expectProblem(422, "off-grid"))
                .contains("row 9");
        buy("shield").expectProblem(409, "wrong-phase");
        player.post(run + "/next-floor").expectProblem(409, "wrong-phase");

        assertThat(player.read(run)).isEqualTo(before);
    }

    @Test
    void describesAnyFloor() {
        assertHas(
                player.read("/floors/70"),
                "{'rows': 20, 'cols': 30, 'monsterCount': 180, 'goldBonus': 700, 'monsterDamage': {'baseDamage': 1, 'scaledDamage': 1}}");
        player.get("/floors/0").expectProblem(422, "invalid-floor");
    }

    @Test
    void listsSavedRunsNewestFirstInPages() {
        clock.advance(Duration.ofSeconds(1));
        String classic = player.start("/runs", "{'layout': 'classic'}");
        clock.advance(Duration.ofSeconds(1));
        player.post(player.start("/runs", null) + "/end").expect(200);

        JsonNode first = player.read("/runs?status=active&limit=1");
        JsonNode second = player.read(
                "/runs?status=active&limit=1&cursor=" + first.path("nextCursor").asString());

        assertHas(first, "{'items': [{'id': '%s', 'layout': 'classic'}]}", Oracle.idOf(classic));
        assertHas(second, "{'items': [{'id': '%s'}], 'nextCursor': null}", Oracle.idOf(run));
        assertHas(player.read("/runs?status=ended"), "{'items': [{'endReason': 'manual-stop'}]}");
        assertThat(player.read("/runs").path("items")).hasSize(3);
    }

    private Reply buy(String item) {
        return player.post(run + "/purchases", Map.of("item", item));
    }
}
