package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import dev.gridhall.support.Statements;
import dev.gridhall.support.TestDatabase;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Pins the SQL of the hot routes, and that it is the same however much history there is. */
class StatementCountApiTest extends ApiTest {

    private static final Pattern VERB_AND_TABLE =
            Pattern.compile("^(select)(?s:.*?)from\\s+(\\w+)|(insert) into (\\w+)|(update) (\\w+) set");

    private final Client player = server.guest();

    @Test
    void aGameThatThisInstanceSavedLastIsNotReadAgain() {
        String run = player.start("/runs", null);
        Oracle.move(player, run, "flag", new Tile(0, 0));

        assertThat(sql(() -> Oracle.move(player, run, "flag", new Tile(0, 1)))).containsExactly("update run_game");
    }

    @Test
    void anOrdinaryMoveReadsAndWritesOneRow() {
        String session = player.start("/hurdle-sessions", null);
        String run = player.start("/runs", null);
        String game = player.start("/crossword-games", null);
        Puzzle puzzle = oracle.puzzle(game);

        assertThat(sql(() -> oracle.miss(player, session)))
                .containsExactly("select hurdle_session", "update hurdle_session");
        assertThat(sql(() -> Oracle.move(player, run, "reveal", new Tile(0, 0))))
                .containsExactly("select run_game", "update run_game");
        assertThat(sql(() -> player.post(
                        game + "/moves", Oracle.cells(puzzle, puzzle.words().subList(0, 1)))))
                .containsExactly("select crossword_game", "update crossword_game");
        assertThat(sql(() -> player.get(run))).containsExactly("select run_game");
    }

    @Test
    void aKeyAddsNoReadAndOnPostgresNoStatement() {
        String session = player.start("/hurdle-sessions", null);

        List<String> statements = Statements.during(
                () -> oracle.miss(player.withKey("k"), session).expect(200));

        assertThat(statements).hasSize(TestDatabase.isPostgres() ? 2 : 3);
        assertThat(statements)
                .filteredOn(statement -> statement.startsWith("select"))
                .singleElement()
                .asString()
                .contains("from hurdle_session");
    }

    @Test
    void aSolvedHurdleReadsNoEarlierOne() {
        String session = player.start("/hurdle-sessions", null);
        oracle.solveHurdle(player, session);

        for (int hurdle = 2; hurdle <= 20; hurdle++) {
            clock.advance(Duration.ofMillis(1));
            assertThat(sql(() -> oracle.solveHurdle(player, session)))
                    .containsExactlyInAnyOrder("select player", "insert solved_hurdle", "update hurdle_session");
        }
    }

    /** One statement over many long drafts would hold H2's only connection for too long. */
    @Test
    void anAccountsDraftsAreDeletedOneAtATime() {
        for (int draft = 0; draft < 3; draft++) {
            player.start("/crossword-drafts", "{'content': {'grid': ['...', '...', '...']}}");
        }

        List<String> statements =
                Statements.during(() -> player.send("DELETE", "/me", null).expect(204));

        assertThat(statements)
                .filteredOn(statement -> statement.startsWith("delete from crossword_draft"))
                .hasSize(3);
    }

    /** Each read and write as its verb and table. On PostgreSQL, one statement may hold several writes. */
    private static List<String> sql(Supplier<Reply> request) {
        return Statements.during(() -> request.get().expect(200)).stream()
                .flatMap(statement -> VERB_AND_TABLE.matcher(statement).results())
                .map(match -> IntStream.rangeClosed(1, match.groupCount())
                        .mapToObj(match::group)
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
