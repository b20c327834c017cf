package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class CrosswordApiTest extends ApiTest {

    private final Client player = server.guest();
    private final String game = player.start("/crossword-games", "{'category': 'science', 'difficulty': 'easy'}");
    private final Puzzle puzzle = oracle.puzzle(game);
    private final String crosswordId = player.read(game).at("/crossword/id").asString();

    @Test
    void completingScoresTheGameAndUpdatesTheWholeProfile() {
        clock.advance(Duration.ofSeconds(300));
        ObjectNode reply = (ObjectNode) oracle.solveCrossword(player, game).expect(200);
        reply.set("game", player.read(game));

        assertHas(reply, """
                {'progress': {'streak': 1, 'level': 1, 'leveledUp': false},
                 'game': {'status': 'ended', 'endReason': 'completed', 'ranked': true, 'completion': {
                     'score': 312, 'crosswordId': '%s', 'title': 'Science', 'timeSeconds': 300, 'wordsSolved': 8,
                     'category': 'science', 'difficulty': 'easy', 'hintsUsed': 0, 'lettersRevealed': 0,
                     'wordsWithoutHints': 8, 'speedBonus': false, 'perfectGame': true}}}""", crosswordId);
        assertThat(each(reply.at("/game/completion/solvedWords"), "")).isEqualTo(answers());
        assertHas(player.read("/me").path("stats"), """
                {'points': 312, 'totalSolved': 1, 'averageTime': 300, 'perfectGames': 1, 'lastPlayed': '%s',
                 'levelTitle': {'en': 'Novice', 'ru': 'Новичок'}}""", clock.today());
        assertHas(player.read("/me/history"), "{'items': [{'game': 'crossword', 'score': 312, 'timeSeconds': 300}]}");
        assertHas(
                player.read("/me/theme-progress"),
                "{'items': [{'category': 'science', 'language': 'en', 'solvedCount': 8}]}");
        assertHas(player.read("/crossword-categories").at("/items/0"), "{'id': 'science', 'solvedCount': 8}");
        assertHas(player.read("/me/solved-crosswords"), "{'items': ['%s']}", crosswordId);
        assertHas(
                player.read("/me/stats").path("crossword"),
                "{'played': 1, 'best': 312, 'times': [{'difficulty': 'easy', 'bestSeconds': 300}]}");
        assertHas(player.read("/crossword-games?status=active"), "{'items': []}");
    }

    @Test
    void noReplyHoldsAnAnswerWhileTheGameIsInPlay() {
        List<Reply> replies = List.of(
                hint(0, "letters"),
                hint(1, "text"),
                player.get(game),
                player.get("/crossword-games"),
                player.get("/crosswords/" + crosswordId),
                player.get("/me/export"),
                player.post(game + "/pause"));

        for (Reply reply : replies) {
            reply.expect(200);
            answers().forEach(answer -> assertThat(reply.text()).doesNotContain('"' + answer + '"'));
            assertThat(reply.text().replaceAll("\"keyboard\":.*?]]", ""))
                    .doesNotContainPattern("\"[A-Z]\"")
                    .doesNotContain(puzzle.words().get(2).hint());
        }
        player.get("/crosswords/" + crosswordId + "/file").expectProblem(403, "answers-withheld");
    }

    @Test
    void hintsAreChargedOnceAndKept() {
        String scramble = hint(0, "letters").expect(200).path("hint").asString();
        assertHas(hint(0, "letters").expect(200), "{'hint': '%s'}", scramble);
        assertThat(hint(0, "text").expect(200).path("hint").asString())
                .isEqualTo(puzzle.words().get(0).hint());

        assertHas(
                player.read(game),
                "{'penalties': [{'wordIndex': 0, 'hint': true, 'letters': true}], 'hints': [{'type': 'text'}, {'type': 'letters', 'hint': '%s'}]}",
                scramble);
        clock.advance(Duration.ofSeconds(1));
        // 240 × (1 − 0.35 / 8) × 1.2
        assertHas(
                oracle.solveCrossword(player, game).game().path("completion"),
                "{'score': 275, 'timeSeconds': 1, 'speedBonus': true, 'perfectGame': false, 'wordsWithoutHints': 7}");
    }

    @Test
    void theTimerStopsForAPauseAndCapsALongGap() {
        clock.advance(Duration.ofSeconds(40));
        JsonNode paused = player.post(game + "/pause").game();
        assertThat(paused.at("/crossword/words"))
                .allMatch(word -> word.path("clue").isNull());
        assertThat(player.read("/crosswords/" + crosswordId).path("words"))
                .allMatch(word -> word.path("clue").isNull());

        clock.advance(Duration.ofMinutes(5));
        assertHas(player.read(game), "{'timer': 40, 'paused': true}");
        assertHas(hint(0, "text").game(), "{'timer': 40, 'paused': false}");

        clock.advance(Duration.ofHours(3));
        assertHas(player.post(game + "/resume").game(), "{'timer': 640}");
    }

    @Test
    void everyMoveIsSavedAndABadBatchSavesNothing() {
        JsonNode saved = player.post(
                        game + "/moves", Oracle.cells(puzzle, puzzle.words().subList(0, 1)))
                .game();
        Square free = puzzle.words().get(7).squares().get(puzzle.words().get(7).length() - 1);
        Square locked = puzzle.words().get(0).start();

        player.post(
                        game + "/moves",
                        "{'action': 'write', 'cells': [{'row': %d, 'col': %d, 'value': '%s'}, {'row': 50, 'col': 0, 'value': 'A'}]}"
                                .formatted(
                                        free.row(),
                                        free.col(),
                                        puzzle.cellAt(free).answer()))
                .expectProblem(422, "off-grid");
        player.post(
                        game + "/moves",
                        "{'action': 'write', 'cells': [{'row': %d, 'col': %d, 'value': ''}]}"
                                .formatted(locked.row(), locked.col()))
                .expectProblem(422, "cell-locked");

        assertHas(saved, "{'solvedWordIndexes': [0]}");
        assertThat(player.read(game)).isEqualTo(saved);
    }

    @Test
    void givingUpShowsTheSolutionAndScoresNothing() {
        JsonNode ended = player.post(game + "/end").game();

        assertHas(ended, "{'endReason': 'manual-stop', 'completion': null, 'solvedWordIndexes': []}");
        assertThat(ended.path("solution")).hasSize(puzzle.rows());
        assertHas(player.read("/me").path("stats"), "{'points': 0, 'streak': 0}");
        assertHas(player.read("/me/history"), "{'items': []}");
        assertHas(
                player.post("/crossword-games", Map.of("crosswordId", crosswordId))
                        .expect(201),
                "{'ranked': false}");
    }

    @Test
    void aReplayEarnsNothingEvenUnderAnotherId() {
        oracle.solveCrossword(player, game);
        JsonNode stats = player.read("/me").path("stats");
        byte[] file =
                player.get("/crosswords/" + crosswordId + "/file?format=puz").body();
        String copyId =
                player.post("/crosswords/import", file).expect(201).path("id").asString();

        for (String id : List.of(crosswordId, copyId)) {
            String again = player.start("/crossword-games", Map.of("crosswordId", id));
            assertHas(oracle.solveCrossword(player, again).game(), "{'ranked': false, 'completion': {'replay': true}}");
        }
        assertThat(player.read("/me").path("stats")).isEqualTo(stats);
    }

    @Test
    void aSharedPuzzleHidesItsCluesUntilTheFriendsUnrankedGameStarts() {
        Client friend = server.guest();
        assertThat(friend.read("/crosswords/" + crosswordId).path("words"))
                .allMatch(word -> word.path("clue").isNull());

        JsonNode started = friend.post("/crossword-games", Map.of("crosswordId", crosswordId))
                .expect(201);

        assertHas(started, "{'ranked': false}");
        assertThat(friend.post("/crossword-games", Map.of("crosswordId", crosswordId))
                        .expect(200))
                .isEqualTo(started);
    }

    @ParameterizedTest
    @CsvSource({"Science, en, easy, 8, 11", "Наука, ru, medium, 12, 13", "ЖИВОТНЫЕ, ru, hard, 16, 15"})
    void generatesByCategoryNameInItsLanguage(
            String category, String language, String difficulty, int words, int size) {
        JsonNode crossword = player.post("/crossword-games", Map.of("category", category, "difficulty", difficulty))
                .expect(201)
                .path("crossword");

        assertHas(crossword, "{'language': '%s'}", language);
        assertThat(crossword.path("words")).hasSize(words);
        assertThat(Math.max(
                        crossword.path("rows").asInt(), crossword.path("cols").asInt()))
                .isLessThanOrEqualTo(size);
    }

    @Test
    void theNextPuzzleAvoidsSolvedWords() {
        oracle.solveCrossword(player, game);

        Puzzle next = oracle.puzzle(player.start("/crossword-games", "{'category': 'science', 'difficulty': 'easy'}"));

        assertThat(next.words()).map(next::answerOf).doesNotContainAnyElementsOf(answers());
    }

    @Test
    void defaultsComeFromTheProfile() {
        player.send("PATCH", "/me", "{'language': 'ru', 'selectedCategories': ['Еда'], 'defaultDifficulty': 'hard'}")
                .expect(200);

        assertHas(
                player.post("/crossword-games").expect(201).path("crossword"),
                "{'language': 'ru', 'category': 'food', 'difficulty': 'hard'}");
    }

    @Test
    void namesWhatIsUnknown() {
        assertThat(player.post("/crossword-games", "{'category': 'cars'}").expectProblem(422, "unknown-category"))
                .contains("cars", "science");
        assertThat(player.post("/crossword-games", "{'language': 'xx'}").expectProblem(422, "unknown-language"))
                .contains("en, ru");
    }

    @Test
    void theListCanBeNarrowedToOnePuzzle() {
        String first = player.post(game + "/end").game().path("id").asString();
        clock.advance(Duration.ofSeconds(1));
        String again = player.start("/crossword-games", Map.of("crosswordId", crosswordId));
        String second = player.read(again).path("id").asString();
        player.start("/crossword-games", "{'difficulty': 'easy'}");
        String list = "/crossword-games?crosswordId=" + crosswordId;

        assertThat(each(player.read(list).path("items"), "/id")).containsExactly(second, first);
        assertThat(each(player.read(list + "&status=ended").path("items"), "/id"))
                .containsExactly(first);
        String cursor = player.read(list + "&limit=1").path("nextCursor").asString();
        assertHas(player.read(list + "&limit=1&cursor=" + cursor), "{'items': [{'id': '%s'}]}", first);
        assertThat(player.read(list + "&style=mini").path("items")).isEmpty();
        assertThat(server.guest().read(list).path("items")).isEmpty();
    }

    private Reply hint(int wordIndex, String type) {
        return player.post(game + "/hints", Map.of("wordIndex", wordIndex, "type", type));
    }

    private List<String> answers() {
        return puzzle.words().stream().map(puzzle::answerOf).toList();
    }
}
