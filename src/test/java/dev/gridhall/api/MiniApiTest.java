package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.crossword.generate.mini.Minis;
import dev.gridhall.crossword.rules.MiniShape;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.H2Only;
import dev.gridhall.support.MiniAssertions;
import dev.gridhall.support.Reply;
import dev.gridhall.support.TestDatabase;
import dev.gridhall.support.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.JsonNode;

class MiniApiTest extends ApiTest {

    private static final String GAMES = "/crossword-games";
    private static final String PRACTICE = "{'style': 'mini'}";
    private static final String TODAY = "{'style': 'mini', 'daily': 'today'}";

    private final LocalDate today = clock.startFreshWeek();
    private final Client ann = server.guest();
    private final Client bob = server.guest();

    @ParameterizedTest
    @ValueSource(strings = {"en", "ru"})
    void aMiniIsFullyCrossedAndEveryWordHasAHint(String language) {
        String game = ann.start(GAMES, Map.of("style", "mini", "language", language));

        assertHas(
                ann.read(game),
                "{'ranked': true, 'confirmWords': false, 'crossword': {'style': 'mini', 'language': '%s', 'category': null}}",
                language);
        assertThat(oracle.puzzle(game)).matches(MiniShape::fits);
        assertThat(each(ann.read(game).at("/crossword/words"), "/hasHint"))
                .hasSize(10)
                .containsOnly("true");
        assertHas(oracle.solveCrossword(ann, game).game(), "{'endReason': 'completed'}");
    }

    @Test
    void saturdaysEnglishMiniIsSevenBySevenAndWorthItsSixteenWords() {
        clock.advance(Duration.ofDays(5));
        Client player = server.guest();
        String english = player.start(GAMES, TODAY);
        String russian = player.start(GAMES, "{'style': 'mini', 'daily': 'today', 'language': 'ru'}");

        assertHas(player.read(english), "{'crossword': {'style': 'mini', 'rows': 7, 'cols': 7}}");
        assertHas(player.read(russian), "{'crossword': {'rows': 5}}");
        assertHas(player.read(player.start(GAMES, PRACTICE)), "{'crossword': {'rows': 5}}");
        assertHas(oracle.solveCrossword(player, english).game(), "{'endReason': 'completed'}");
        assertHas(player.read("/leaderboards/crossword?period=daily&style=mini"), "{'me': {'score': 480}}");
    }

    @Test
    void aLanguageWithoutALexiconAndAnUnknownStyleAreRefused() {
        assertThat(ann.post(GAMES, "{'style': 'mini', 'language': 'de'}").expectProblem(422, "unknown-language"))
                .contains("en, ru");
        ann.get("/leaderboards/crossword?style=maxi").expectProblem(400, "malformed-request");
    }

    @Test
    void itScoresByItsOwnAverageAndPerfectCount() {
        String themed = ann.start(GAMES, "{'difficulty': 'easy'}");
        hint(ann, themed, "text");
        clock.advance(Duration.ofMinutes(9));
        assertHas(oracle.solveCrossword(ann, themed).game(), "{'completion': {'score': 237}}");
        String perfect = ann.start(GAMES, PRACTICE);
        clock.advance(Duration.ofSeconds(60));
        assertHas(
                oracle.solveCrossword(ann, perfect).game(),
                "{'completion': {'score': 468, 'speed': 1.2, 'accuracy': 1.3}}");
        String helped = ann.start(GAMES, PRACTICE);
        hint(ann, helped, "text");
        clock.advance(Duration.ofSeconds(80));
        assertHas(oracle.solveCrossword(ann, helped).game(), "{'completion': {'score': 410}}");

        assertHas(
                ann.read("/me").path("stats"),
                "{'points': 1115, 'level': 2, 'totalSolved': 1, 'averageTime': 540, 'perfectGames': 0, 'mini': {'totalSolved': 2, 'averageTime': 70, 'perfectGames': 1}}");
        assertHas(
                ann.read("/me/stats").path("crossword"),
                "{'played': 3, 'solved': 3, 'best': 468, 'modes': [{'style': 'mini', 'played': 2, 'best': 468}, {'style': 'themed', 'solved': 1, 'best': 237}], 'mini': {'solved': 2, 'best': 468, 'bestSeconds': 60, 'averageSeconds': 70}}");
    }

    @Test
    void aClientThatKnowsNoMiniMeetsNone() {
        JsonNode before = ann.read("/daily?style=themed");

        Reply solved = oracle.solveCrossword(ann, ann.start(GAMES, TODAY));
        assertHas(solved.expect(200), "{'progress': {'streak': 1}}");
        assertThat(solved.game().path("shareText").asString()).startsWith("Gridhall Mini " + today);
        assertThat(ann.read("/daily?style=themed")).isEqualTo(before);
        for (String list : List.of(GAMES, "/me/history")) {
            assertThat(ann.read(list + "?style=themed").path("items")).isEmpty();
            assertThat(ann.read(list + "?language=ru").path("items")).isEmpty();
            assertThat(ann.read(list + "?style=mini&language=en")).isEqualTo(ann.read(list));
            assertThat(ann.get(list + "?style=maxi").expectProblem(400, "malformed-request"))
                    .contains("themed, mini");
            assertThat(ann.read(list).path("items")).singleElement().asString().contains("\"style\":\"mini\"");
        }
        for (String period : List.of("daily", "weekly", "all-time")) {
            assertHas(ann.read("/leaderboards/crossword?period=" + period), "{'me': null}");
            assertHas(ann.read("/leaderboards/crossword?style=mini&period=" + period), "{'me': {'score': 300}}");
        }
        assertThat(ann.read("/daily").path("dailies"))
                .filteredOn(daily -> daily.path("status").asString().equals("ended"))
                .singleElement()
                .satisfies(daily -> assertHas(daily, "{'game': 'crossword', 'style': 'mini', 'language': 'en'}"));
        assertHas(
                ann.post(GAMES, "{'daily': 'today'}").expect(201),
                "{'ranked': true, 'crossword': {'style': 'themed'}}");
    }

    @Test
    void theDailyRanksByPenaltiesAndThenByTime() {
        Client slow = server.guest();
        String helped = ann.start(GAMES, TODAY);
        String quick = bob.start(GAMES, TODAY);
        hint(ann, helped, "text");
        oracle.solveCrossword(ann, helped).expect(200);
        String slowGame = slow.start(GAMES, TODAY);
        clock.advance(Duration.ofSeconds(30));
        oracle.solveCrossword(bob, quick).expect(200);
        clock.advance(Duration.ofSeconds(30));
        oracle.solveCrossword(slow, slowGame).expect(200);

        assertThat(each(
                        ann.read("/leaderboards/crossword?period=daily&style=mini")
                                .path("items"),
                        "/playerId"))
                .containsExactly(
                        bob.id().toString(), slow.id().toString(), ann.id().toString());
        assertThat(ann.read("/leaderboards/crossword?period=daily&style=mini&language=ru")
                        .path("items"))
                .isEmpty();
        assertHas(ann.post(GAMES, TODAY).expect(200), "{'status': 'ended'}");
    }

    @Test
    void dailiesThatAreAskedForAtOnceAreOneADayAndKeepApart() {
        List<Client> players = together(16, index -> server.guest());
        List<Set<String>> answers = together(
                16,
                index -> answers(players.get(index)
                        .start(
                                GAMES,
                                Map.of(
                                        "style",
                                        "mini",
                                        "daily",
                                        today.minusDays(index % 8).toString()))));

        List<Set<String>> days = answers.subList(0, 8);
        assertThat(answers.subList(8, 16)).isEqualTo(days);
        assertThat(days.stream().flatMap(Set::stream)).doesNotHaveDuplicates();
    }

    @Test
    void practiceLeavesOutTodaysWordsAndThoseMetLately() {
        List<String> words = new ArrayList<>(answers(bob.start(GAMES, TODAY)));

        for (int game = 0; game < 11; game++) {
            words.addAll(answers(ann.start(GAMES, PRACTICE)));
        }

        assertThat(words).hasSize(120).doesNotHaveDuplicates();
    }

    @Test
    void aMiniCanBeAChallenge() {
        JsonNode challenge = ann.post("/challenges", "{'game': 'crossword', 'style': 'mini'}")
                .expect(201);
        assertHas(challenge, "{'style': 'mini'}");
        String attempt =
                bob.start(GAMES, Map.of("challengeId", challenge.path("id").asString()));

        assertHas(oracle.solveCrossword(bob, attempt).game(), "{'crossword': {'style': 'mini'}}");
        assertHas(bob.read("/me").path("stats"), "{'totalSolved': 0, 'mini': {'totalSolved': 1}}");
    }

    @Test
    void aMiniCanBeSolvedTogether() {
        String game = ann.start(GAMES, PRACTICE);
        bob.post(GAMES + "/join", ann.post(game + "/invitation").expect(200)).expect(200);

        oracle.solveCrossword(bob, game).expect(200);

        assertThat(bob.read("/me/history?style=themed").path("items")).isEmpty();
        assertHas(bob.read("/me/history"), "{'items': [{'details': {'style': 'mini', 'coop': true}}]}");
    }

    @Test
    void aMergeAddsTheFiguresUpAndPaysASharedDailyOnce() {
        oracle.solveCrossword(ann, ann.start(GAMES, TODAY)).expect(200);
        clock.advance(Duration.ofSeconds(5));
        oracle.solveCrossword(bob, bob.start(GAMES, TODAY)).expect(200);
        oracle.solveCrossword(bob, bob.start(GAMES, PRACTICE)).expect(200);

        JsonNode merged = ann.post("/me/merge", Map.of("refreshToken", bob.refreshToken()))
                .expect(200);

        assertHas(
                merged, "{'stats': {'points': 936, 'totalSolved': 0, 'mini': {'totalSolved': 2, 'perfectGames': 2}}}");
        assertHas(ann.read("/leaderboards/crossword?style=mini"), "{'me': {'score': 600}}");
    }

    @Test
    @H2Only
    void anOperatorsLanguageNeedsNoClueBank(@TempDir Path lexicons) throws IOException {
        Files.write(lexicons.resolve("la.tsv"), new ClassPathResource("lexicons/en.tsv").getContentAsByteArray());
        try (TestServer own = new TestServer(new TestDatabase(), "gridhall.lexicons-dir=" + lexicons)) {
            Client player = own.guest();

            own.oracle()
                    .solveCrossword(
                            player, player.start(GAMES, "{'style': 'mini', 'daily': 'today', 'language': 'la'}"))
                    .expect(200);

            assertHas(
                    player.read("/leaderboards/crossword?period=daily&style=mini&language=la"), "{'me': {'rank': 1}}");
            assertThat(each(player.read("/daily").path("dailies"), "/language")).contains("la");
            assertThat(each(player.read("/daily?style=themed").path("dailies"), "/language"))
                    .doesNotContain("la");
        }
    }

    @Test
    @H2Only
    void aYearAskedForOutOfOrderKeepsItsPromises() {
        assertVariedWhenAskedForBy(1, today.minusYears(20), 365);
    }

    /** The days lie close together, so that Minis which are made at the same moment constrain each other. */
    @Test
    void daysAskedForAtOnceKeepTheirPromises() {
        assertVariedWhenAskedForBy(5, today.minusYears(30), 60);
    }

    private void assertVariedWhenAskedForBy(int threads, LocalDate first, int days) {
        List<LocalDate> dates = first.datesUntil(first.plusDays(days)).toList();
        List<LocalDate> asked = new ArrayList<>(dates);
        Collections.shuffle(asked, new Random(1));
        Minis minis = server.bean(Minis.class);
        int share = days / threads;

        together(
                threads,
                part -> asked.subList(part * share, (part + 1) * share).stream()
                        .map(date -> minis.daily(date, "ru"))
                        .toList());

        MiniAssertions.assertVaried(
                dates.stream().map(date -> minis.daily(date, "ru").puzzle()).toList());
    }

    private static void hint(Client player, String game, String type) {
        player.post(game + "/hints", Map.of("wordIndex", 0, "type", type)).expect(200);
    }

    private Set<String> answers(String game) {
        return MiniAssertions.answers(oracle.puzzle(game));
    }
}
