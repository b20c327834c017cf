package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Club;
import dev.gridhall.support.Oracle;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** No way of learning a game's answers leaves that game a rank. */
class SideDoorApiTest extends ApiTest {

    private static final String GAMES = "/crossword-games";
    private static final String TODAY = "{'daily': 'today'}";

    private final LocalDate today = clock.startFreshWeek();
    private final Client ann = server.guest();
    private final Client other = server.guest();
    private final Club club = Club.of(server.guest());

    @Test
    void checkingTheAlphabetCostsAsMuchAsRevealing() {
        String game = ann.start(GAMES, TODAY);
        Puzzle puzzle = oracle.puzzle(game);
        for (char letter = 'A'; letter <= 'K'; letter++) {
            ann.post(game + "/moves", everyCell(puzzle, "pencil", letter)).expect(200);
            ann.post(game + "/moves", everyCell(puzzle, "check", letter)).expect(200);
        }

        assertHas(
                oracle.solveCrossword(ann, game).game(), "{'completion': {'penalty': 1.0}, 'standing': {'score': 0}}");
    }

    @Test
    void aRevealedGridEarnsNoVerifiedPointsAndHasNoWordWithoutHints() {
        String game = ann.start(GAMES, null);

        JsonNode revealed = ann.post(game + "/moves", everyCell(oracle.puzzle(game), "reveal", 'A'))
                .expect(200);

        assertHas(revealed, "{'completion': {'score': 50, 'wordsWithoutHints': 0}}");
        assertHas(ann.read("/me"), "{'stats': {'points': 50, 'verifiedPoints': 0}}");
    }

    @Test
    void onlyADaysFirstTenSolvesAreVerified() {
        List<Integer> scores = new ArrayList<>();
        for (int solve = 0; solve < 11; solve++) {
            clock.advance(Duration.ofSeconds(1));
            int base = oracle.solveCrossword(ann, ann.start(GAMES, "{'style': 'mini'}"))
                    .expect(200)
                    .at("/completion/base")
                    .asInt();
            scores.add(base);
        }

        assertHas(
                ann.read("/me"),
                "{'stats': {'verifiedPoints': %d}}",
                scores.stream().limit(10).mapToInt(score -> score).sum());
    }

    @Test
    void aPracticePuzzleRanksForNobodyOnceASecondAccountHasIt() {
        String game = ann.start(GAMES, null);
        String copy = other.start(GAMES, Map.of("crosswordId", ann.read(game).at("/crossword/id")));
        other.post(copy + "/end").expect(200);
        String scouted = other.start(GAMES, null);
        JsonNode scoutedId = other.post(scouted + "/end").game().at("/crossword/id");

        assertHas(oracle.solveCrossword(ann, game).game(), "{'ranked': false}");
        assertHas(
                oracle.solveCrossword(ann, ann.start(GAMES, Map.of("crosswordId", scoutedId)))
                        .game(),
                "{'ranked': false}");
        assertHas(ann.read("/leaderboards/crossword?period=weekly"), "{'me': null}");
    }

    @ParameterizedTest
    @ValueSource(strings = {GAMES, "/runs", "/hurdle-sessions"})
    void aMergeLeavesOneDailyInPlayAndTheOtherShowsNothing(String games) {
        String first = ann.start(games, TODAY);
        clock.advance(Duration.ofSeconds(1));
        String second = other.start(games, TODAY);
        String hidden = other.read(second).path("board").toString();

        merge();

        assertHas(ann.read(games + "?status=active"), "{'items': [{'id': '%s', 'ranked': true}]}", Oracle.idOf(first));
        JsonNode setAside = ann.read(second);
        assertHas(setAside, "{'status': 'ended', 'setAside': true, 'ranked': false}");
        assertThat(setAside.hasNonNull("solution") || setAside.hasNonNull("finalHurdleAnswer"))
                .isFalse();
        assertThat(setAside.path("board").toString()).isEqualTo(hidden);
        assertHas(ann.read("/me/history"), "{'items': []}");
        assertThat(ann.read("/me/stats").findValuesAsString("played")).containsOnly("0");
        assertHas(ann.post(games, TODAY).expect(200), "{'id': '%s'}", Oracle.idOf(first));
    }

    @Test
    void aMergeBuysNoExtraGuesses() {
        String session = ann.start("/hurdle-sessions", TODAY);
        oracle.miss(ann, session).expect(200);
        oracle.miss(ann, session).expect(200);
        oracle.miss(other, other.start("/hurdle-sessions", TODAY)).expect(200);

        merge();

        assertHas(ann.read(session), "{'status': 'active', 'ranked': false}");
    }

    @Test
    void answersThatAMergedGuestHadSeenUnrankWhatCameAfter() {
        String game = ann.start(GAMES, TODAY);
        other.post(other.start(GAMES, TODAY) + "/end").expect(200);
        clock.advance(Duration.ofSeconds(1));
        oracle.solveCrossword(ann, game).expect(200);

        merge();

        assertHas(ann.read("/leaderboards/crossword?period=daily"), "{'me': null}");
        assertHas(ann.read("/me"), "{'stats': {'verifiedPoints': 0, 'totalSolved': 1}}");
    }

    @Test
    void finishedHomeworkOutlivesHomeworkThatWasOnlyBegun() {
        String homework = club.challenge("'game': 'crossword'");
        String begun = club.admit(ann, "Ann").start(GAMES, Club.attemptAt(homework));
        clock.advance(Duration.ofSeconds(1));
        oracle.solveCrossword(other, club.admit(other, "Ann at home").start(GAMES, Club.attemptAt(homework)))
                .expect(200);

        merge();

        assertHas(rowOf(homework), "{'endReason': 'completed', 'rank': 1}");
        assertHas(ann.read(begun), "{'setAside': true, 'solution': null}");
    }

    @Test
    void homeworkThatWasExportedOnceClosedGetsNoRankWhenItIsExtended() {
        String homework = club.challenge(
                "'game': 'crossword', 'closesAt': '%s'", clock.instant().plusSeconds(60));
        String game = club.admit(ann, "Ann").start(GAMES, Club.attemptAt(homework));
        clock.advance(Duration.ofMinutes(2));
        ann.post(game + "/export").expect(200);
        club.owner()
                .send(
                        "PATCH",
                        homework,
                        Map.of("closesAt", clock.instant().plusSeconds(60).toString()))
                .expect(200);

        oracle.solveCrossword(ann, game).expect(200);

        assertHas(rowOf(homework), "{'rank': null, 'knewAnswers': true}");
    }

    @Test
    void aSecondAttemptRanksOnlyIfTheFirstShowedNoAnswers() {
        String homework = club.challenge("'game': 'crossword'");
        club.admit(ann, "Ann").start(GAMES, Club.attemptAt(homework));
        Runnable tryAgain = () -> {
            club.owner().send("DELETE", homework + "/results/" + ann.id(), null).expect(204);
            oracle.solveCrossword(ann, ann.start(GAMES, Club.attemptAt(homework)))
                    .expect(200);
        };

        tryAgain.run();
        assertHas(rowOf(homework), "{'attempt': 2, 'rank': 1}");
        tryAgain.run();
        assertHas(rowOf(homework), "{'attempt': 3, 'rank': null, 'knewAnswers': true}");
        assertThat(club.owner()
                        .with("Accept", "text/csv")
                        .get(club.path() + "/results")
                        .text())
                .containsPattern("Ann,\\d+ \\(knew the answers\\)");
    }

    @Test
    void anOperatorWhoReadsADailysAnswersGetsNoRankOnIt() {
        String game = ann.start(GAMES, Map.of("daily", today.toString()));
        server.operator()
                .send("PATCH", "/admin/players/" + ann.id(), "{'roles': ['operator']}")
                .expect(200);

        ann.read("/admin/crosswords/" + ann.read(game).at("/crossword/id").asString());

        assertHas(ann.read(game), "{'ranked': false}");
    }

    private void merge() {
        ann.post("/me/merge", Map.of("refreshToken", other.refreshToken())).expect(200);
    }

    private JsonNode rowOf(String challenge) {
        return club.owner()
                .read(challenge + "/results")
                .path("items")
                .valueStream()
                .filter(row -> row.path("playerId").asString().equals(ann.id().toString()))
                .findAny()
                .orElseThrow();
    }

    private static Map<String, Object> everyCell(Puzzle puzzle, String action, char letter) {
        return Map.of(
                "action",
                action,
                "cells",
                puzzle.words().stream()
                        .flatMap(word -> word.squares().stream())
                        .distinct()
                        .map(square ->
                                Map.of("row", square.row(), "col", square.col(), "value", String.valueOf(letter)))
                        .toList());
    }
}
