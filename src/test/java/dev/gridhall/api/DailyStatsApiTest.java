package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DailyStatsApiTest extends ApiTest {

    private static final String MINI = "{'daily': 'today', 'style': 'mini'}";
    private static final String STATS = "/daily/stats?game=crossword&style=mini";

    private final LocalDate today = clock.startFreshWeek();

    @Test
    void aSolverBeatsThoseWhoWereSlowerOrTookHelp() {
        Client helped = server.guest();
        String game = helped.start("/crossword-games", MINI);
        helped.post(game + "/hints", "{'wordIndex': 0, 'type': 'letters'}").expect(200);
        oracle.solveCrossword(helped, game);
        assertHas(helped.read(STATS), "{'started': 1, 'solved': 1, 'medianSeconds': 0, 'betterThan': null}");
        List<Client> solvers = Stream.of(20, 40, 40, 900).map(this::solverIn).toList();
        Client stuck = server.guest();
        stuck.start("/crossword-games", MINI);
        stuck.post("/crossword-games", MINI).expect(200);

        assertHas(stuck.read(STATS), "{'started': 6, 'solved': 5, 'medianSeconds': 40, 'betterThan': null}");
        await().until(() -> server.jdbc()
                        .sql("select count(*) from daily_count_change")
                        .query(Long.class)
                        .single()
                == 0);
        assertThat(Stream.concat(solvers.stream(), Stream.of(helped))
                        .map(player -> player.read(STATS).path("betterThan").asDouble()))
                .containsExactly(1.0, 0.5, 0.5, 0.25, 0.0);
        assertHas(stuck.read(STATS + "&language=ru"), "{'started': 0, 'solved': 0, 'medianSeconds': null}");
        stuck.get(STATS + "&date=" + today.plusDays(1)).expectProblem(422, "future-daily");
    }

    @Test
    void hiddenPlayersCountButVoidsBansDeletionsAndLatePlayDoNot() {
        List<Client> solvers = Stream.of(10, 20, 30, 40, 51).map(this::solverIn).toList();
        Client operator = server.operator();
        Client hidden = solvers.get(3);

        hidden.send("PATCH", "/me", "{'hiddenFromBoards': true}").expect(200);
        JsonNode result = operator.read("/admin/players/" + solvers.get(0).id() + "/results")
                .at("/items/0/id");
        operator.post("/admin/results/" + result.asString() + "/void", "{}").expect(200);
        operator.send("PATCH", "/admin/players/" + solvers.get(1).id(), "{'banned': true}")
                .expect(200);
        solvers.get(2).send("DELETE", "/me", null).expect(204);
        clock.advance(Duration.ofDays(1));
        Client late = server.guest();
        oracle.solveCrossword(late, late.start("/crossword-games", Map.of("daily", today.toString(), "style", "mini")));

        assertHas(
                hidden.read(STATS + "&date=" + today),
                "{'started': 5, 'solved': 2, 'medianSeconds': 45, 'betterThan': 1.0}");
        assertHas(operator.read("/admin/dailies/" + today + "/crossword/words?style=mini"), "{'players': 2}");
    }

    @Test
    void aHurdleIsComparedByItsScore() {
        List<Client> players = List.of(server.guest(), server.guest());
        List<String> games = players.stream()
                .map(player -> player.start("/hurdle-sessions", "{'daily': 'today'}"))
                .toList();
        oracle.loseHurdle(players.get(0), games.get(0));
        clock.advance(Duration.ofSeconds(60));
        oracle.solveHurdle(players.get(1), games.get(1));
        oracle.loseHurdle(players.get(1), games.get(1));

        assertHas(
                players.get(1).read("/daily/stats?game=hurdle"),
                "{'solved': 2, 'medianSeconds': 30, 'betterThan': 1.0}");
    }

    @Test
    void anEditorSeesTheTimesAndTheHardestWordsWithoutSpoilingTheirOwnGame() {
        Stream.of(4, 12, 14).forEach(this::solverIn);
        Client editor = server.guest();
        server.operator()
                .send("PATCH", "/admin/players/" + editor.id(), "{'roles': ['editor']}")
                .expect(200);
        String game = editor.start("/crossword-games", MINI);
        Puzzle puzzle = oracle.puzzle(game);
        editor.post(game + "/hints", "{'wordIndex': 1, 'type': 'letters'}").expect(200);
        editor.post(game + "/moves", Oracle.cells(puzzle, puzzle.words().subList(0, 1)))
                .expect(200);
        String words = "/admin/dailies/" + today + "/crossword/words?style=mini";

        assertThat(editor.read("/admin/dailies/" + today + "/stats").path("dailies"))
                .filteredOn(daily -> daily.path("started").asInt() > 0)
                .singleElement()
                .satisfies(daily -> assertHas(daily, """
                        {'style': 'mini', 'language': 'en', 'started': 4, 'solved': 3, 'medianSeconds': 12,
                         'times': [{'fromSeconds': 0, 'solved': 1}, {'fromSeconds': 5, 'solved': 0}, {'fromSeconds': 10, 'solved': 2}]}"""));
        JsonNode figures = editor.read(words);
        assertHas(figures, "{'players': 4}");
        assertHas(figures.at("/words/0"), "{'answer': null, 'solved': 3, 'hinted': 0}");
        assertHas(server.operator().read(words).at("/words/0"), "{'solved': 4}");
        assertHas(figures.at("/words/1"), "{'answer': null, 'solved': 3, 'hinted': 1}");
        assertHas(oracle.solveCrossword(editor, game).game(), "{'ranked': true}");
        assertHas(
                editor.read(words).at("/words/0"),
                "{'answer': '%s'}",
                puzzle.answerOf(puzzle.words().get(0)));
        assertHas(editor.read(words + "&language=ru"), "{'players': 0, 'words': []}");
    }

    @Test
    void aDescentsTimesAreThoseOfItsWins() {
        String daily = "{'daily': 'today', 'mode': 'descent'}";
        String stats = "/daily/stats?game=run&mode=descent";
        Client loser = server.guest();
        Client winner = server.guest();
        String lost = loser.start("/runs", daily);
        String won = winner.start("/runs", daily);
        clock.advance(Duration.ofSeconds(2));
        oracle.hiddenTiles(lost, true).subList(0, 3).forEach(tile -> Oracle.move(loser, lost, "reveal", tile));
        assertHas(loser.read(stats), "{'solved': 1, 'medianSeconds': null}");

        clock.advance(Duration.ofSeconds(4));
        oracle.winDescent(winner, won);

        assertHas(winner.read(stats), "{'solved': 2, 'medianSeconds': 6, 'betterThan': 1.0}");
        assertThat(server.operator().read("/admin/dailies/" + today + "/stats").path("dailies"))
                .filteredOn(each -> each.path("started").asInt() > 0)
                .singleElement()
                .satisfies(each -> assertHas(each, "{'times': [{'solved': 0}, {'solved': 1}]}"));
        loser.send("DELETE", "/me", null).expect(204);
        assertHas(winner.read(stats), "{'solved': 1, 'medianSeconds': 6}");
    }

    private Client solverIn(int seconds) {
        Client player = server.guest();
        String game = player.start("/crossword-games", MINI);
        clock.advance(Duration.ofSeconds(seconds));
        oracle.solveCrossword(player, game).expect(200);
        return player;
    }
}
