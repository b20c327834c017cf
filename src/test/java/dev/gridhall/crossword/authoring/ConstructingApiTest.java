package dev.gridhall.crossword.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Reply;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ConstructingApiTest extends ApiTest {

    private static final String DRAFTS = "/crossword-drafts";
    private static final String BLANK = "{'content': {'grid': ['...', '...', '...']}}";
    private static final String CLUES = """
            {'row': 0, 'col': 0, 'direction': 'horizontal', 'clue': 'Our star', 'hint': 'It rises'},
            {'row': 0, 'col': 0, 'direction': 'vertical', 'clue': 'Where clouds drift'}""";
    private static final String PUZZLE =
            "{'title': 'Up', 'author': 'By Ann', 'grid': ['sun', 'K##', 'Y##'], 'clues': [" + CLUES + "]}";

    private final Client maker = server.guest();

    @Test
    void aFinishedGridIsAPuzzleLikeAnyOther() {
        maker.post("/crosswords?preview=true", PUZZLE).expect(200);
        assertThat(maker.read("/crosswords/titles").path("items")).isEmpty();

        JsonNode made = maker.post("/crosswords", PUZZLE).expect(201);
        String id = made.path("id").asString();
        assertHas(made, """
                {'title': 'Up', 'author': 'By Ann', 'language': 'en', 'blocks': ['...', '.##', '.##'],
                 'words': [{'clue': 'Our star', 'hasHint': true}, {'direction': 'vertical', 'hasHint': false}],
                 'warnings': [{'kind': 'unchecked-word'}, {'kind': 'unchecked-word'}]}""");
        byte[] file = maker.get("/crosswords/" + id + "/file?format=puz").body();
        assertHas(maker.post("/crosswords/import", file).expect(201), "{'author': 'By Ann'}");
        Client friend = server.guest();
        String game = friend.start("/crossword-games", Map.of("crosswordId", id));
        assertHas(
                oracle.solveCrossword(friend, game).game(),
                "{'solution': [['S', 'U', 'N'], ['K', '', ''], ['Y', '', '']]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SUN,K##              | field | grid
            SUN,K#,Y##           | field | grid[1]
            S N,K##,Y##          | rule  | characters
            S.N,K##,Y##          | rule  | empty-square
            SUN,K##,Y#A          | rule  | lone-square
            SUN,K#O,Y#W          | rule  | clue-missing
            SUN,###,###          | field | clues[1]
            """)
    void anUnfinishedGridIsRefusedWithItsFault(String rows, String fact, String value) {
        String body = "{'grid': ['%s'], 'clues': [%s]}".formatted(rows.replace(",", "', '"), CLUES);
        assertHas(maker.post("/crosswords", body).expect(400), "{'facts': {'%s': '%s'}}", fact, value);
    }

    @Test
    void aDraftWarnsOfWhatAnEditorWouldQuery() {
        JsonNode draft = maker.post(DRAFTS, """
                {'content': {'grid': ['ICECAP', '######', 'icecap', '######', 'CAT#OX', '######', 'STAR##'], 'clues': [
                  {'row': 0, 'col': 0, 'direction': 'horizontal', 'clue': 'A polar ice-cap'},
                  {'row': 4, 'col': 0, 'direction': 'horizontal', 'clue': 'A category of pet'},
                  {'row': 6, 'col': 0, 'direction': 'horizontal', 'clue': 'Sun', 'hint': 'One of the stars'},
                  {'row': 2, 'col': 0, 'direction': 'horizontal', 'clue': 'A nice cap'}]}}""").expect(201);

        assertThat(draft.path("warnings")
                        .valueStream()
                        .map(warning ->
                                warning.path("kind").asString() + " " + warning.path("row") + warning.path("col"))
                        .filter(warning -> !warning.startsWith("unchecked-word")))
                .containsExactly(
                        "short-word 44",
                        "repeated-word 20",
                        "clue-holds-answer 00",
                        "clue-holds-answer 60",
                        "disconnected 20",
                        "disconnected 60",
                        "disconnected 40",
                        "disconnected 44");
        assertThat(draft.at("/content/grid/2").asString()).isEqualTo("icecap");
        assertHas(maker.post(DRAFTS, BLANK).expect(201), "{'warnings': []}");
    }

    @Test
    void ofSeveralDevicesThatSaveOneVersionOnlyOneSucceeds() {
        String draft = maker.start(DRAFTS, BLANK);
        String save = "{'version': 1, 'content': {'title': 'Device %d', 'grid': ['...', '...', '..#']}}";

        List<Reply> replies = together(4, device -> maker.send("PUT", draft, save.formatted(device)));

        assertThat(replies).extracting(Reply::status).containsExactlyInAnyOrder(200, 409, 409, 409);
        JsonNode saved = replies.stream()
                .filter(reply -> reply.status() == 200)
                .findAny()
                .orElseThrow()
                .json();
        assertHas(maker.read(draft), "{'version': 2, 'content': %s}", saved.path("content"));
        assertHas(maker.read(DRAFTS), "{'items': [{'title': %s, 'rows': 3}]}", saved.at("/content/title"));
        maker.send("PUT", draft, save.formatted(5)).expectProblem(409, "draft-changed");
    }

    @Test
    void aDraftIsItsMakersAloneAndFollowsThemIntoAnAccount() {
        String draft = maker.withKey("once").start(DRAFTS, BLANK);
        assertThat(maker.withKey("once").start(DRAFTS, BLANK)).isEqualTo(draft);
        Client account = server.guest();
        account.get(draft).expectProblem(404, "not-found");
        account.send("PUT", draft, BLANK.replace("{'content", "{'version': 1, 'content"))
                .expectProblem(404, "not-found");
        account.send("DELETE", draft, null).expectProblem(404, "not-found");
        assertHas(maker.read("/me"), "{'hasProgress': true}");

        account.post("/me/merge", Map.of("refreshToken", maker.refreshToken())).expect(200);

        assertHas(account.read("/me/export"), "{'crosswordDrafts': [%s]}", account.read(draft));
        account.send("DELETE", "/me", null).expect(204);
    }

    @Test
    void draftsAreLimitedInNumberAndSize() {
        List<String> grid = Collections.nCopies(21, ".".repeat(21));
        maker.post(DRAFTS, Map.of("content", Map.of("grid", grid, "words", Collections.nCopies(10_000, "CROSSWORD"))))
                .expectProblem(413, "too-large");
        maker.post(DRAFTS, Map.of("content", Map.of("grid", Collections.nCopies(22, "..."))))
                .expectProblem(400, "invalid-field");
        String first = maker.start(DRAFTS, Map.of("content", Map.of("grid", grid)));
        for (int count = 1; count < 50; count++) {
            maker.start(DRAFTS, BLANK);
        }

        maker.post(DRAFTS, BLANK).expectProblem(409, "too-many-drafts");
        maker.send("DELETE", first, null).expect(204);
        maker.post(DRAFTS, BLANK).expect(201);
    }

    @Test
    void anAuthorReadsHerCluesDuringAPauseAndAPlayerLearnsOfADeletion() {
        String puzzle = maker.start("/crosswords", PUZZLE);
        Client friend = server.guest();
        for (Client player : List.of(maker, friend)) {
            String game = player.start(
                    "/crossword-games", Map.of("crosswordId", maker.read(puzzle).path("id")));
            player.post(game + "/pause").expect(200);
        }
        assertHas(maker.read(puzzle), "{'words': [{'clue': 'Our star'}, {}]}");
        assertHas(friend.read(puzzle), "{'words': [{'clue': null}, {}]}");
        assertThat(friend.read(puzzle).has("deleted")).isFalse();

        maker.send("DELETE", puzzle, null).expect(204);
        assertHas(friend.read(puzzle), "{'deleted': true}");
    }

    @Test
    void aLatePauseLowersTheTimerButNotTheRankedTime() {
        clock.startFreshWeek();
        String game = maker.start("/crossword-games", "{'daily': 'today'}");
        clock.advance(Duration.ofMinutes(8));
        assertHas(maker.post(game + "/pause", "{'timer': 30}").game(), "{'timer': 30, 'paused': true}");
        assertHas(maker.post(game + "/pause", "{'timer': 90}").game(), "{'timer': 30}");

        assertThat(oracle.solveCrossword(maker, game)
                        .game()
                        .at("/standing/timeSeconds")
                        .asInt())
                .isGreaterThanOrEqualTo(480);
    }

    @Test
    void aPauseTakesBackOnlyTheGapSinceTheLastMove() {
        String game = maker.start("/crossword-games", "{'difficulty': 'easy'}");
        clock.advance(Duration.ofSeconds(100));
        maker.post(game + "/resume").expect(200);
        clock.advance(Duration.ofSeconds(50));
        assertHas(maker.post(game + "/pause", "{'timer': 0}").game(), "{'timer': 100}");
        assertHas(maker.post(game + "/pause", "{'timer': 0}").game(), "{'timer': 100}");
        maker.post(game + "/resume").expect(200);
        clock.advance(Duration.ofSeconds(20));
        assertHas(maker.post(game + "/pause", "{'timer': 9999}").game(), "{'timer': 120}");
    }

    @Test
    void anUnderstatedTimerEarnsNoVerifiedPoints() {
        String game = maker.start("/crossword-games", "{'difficulty': 'easy'}");
        clock.advance(Duration.ofMinutes(8));
        maker.post(game + "/pause", "{'timer': 0}").expect(200);
        oracle.solveCrossword(maker, game).expect(200);

        // 240 is what a perfect easy crossword scores before the speed and accuracy factors.
        assertHas(maker.read("/me"), "{'stats': {'points': 374, 'verifiedPoints': 240}}");
    }
}
