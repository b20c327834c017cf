package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.run.rules.Tile;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import dev.gridhall.support.Statements;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Pins the SQL of the hot routes, and that it is the same however much history there is. */
class StatementCountApiTest extends ApiTest {

    private static final Pattern TABLE = Pattern.compile("(?:from|into|^update)\\s+(\\w+)(?![\\s\\S]*\\bfrom\\b)");

    private final Client player = server.guest();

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
                        game + "/cells", Oracle.cells(puzzle, puzzle.words().subList(0, 1)))))
                .containsExactly("select crossword_game", "update crossword_game");
        assertThat(sql(() -> player.get(run))).containsExactly("select run_game");
    }

    @Test
    void aKeyAddsOneReadAndOneWrite() {
        String session = player.start("/hurdle-sessions", null);

        assertThat(sql(() -> oracle.miss(player.withKey("k"), session)))
                .containsExactlyInAnyOrder(
                        "select stored_reply", "select hurdle_session", "insert stored_reply", "update hurdle_session");
    }

    @Test
    void aSolvedHurdleReadsNoEarlierOne() {
        String session = player.start("/hurdle-sessions", null);
        oracle.solveHurdle(player, session);

        for (int hurdle = 2; hurdle <= 20; hurdle++) {
            clock.advance(Duration.ofMillis(1));
            assertThat(sql(() -> oracle.solveHurdle(player, session)))
                    .containsExactlyInAnyOrder(
                            "select hurdle_session",
                            "select player",
                            "insert solved_hurdle",
                            "update hurdle_session",
                            "update player");
        }
    }

    /** Each statement as its verb and table. */
    private static List<String> sql(Supplier<Reply> request) {
        return Statements.during(() -> request.get().expect(200)).stream()
                .map(statement -> statement.split(" ")[0] + " "
                        + TABLE.matcher(statement)
                                .results()
                                .findFirst()
                                .orElseThrow()
                                .group(1))
                .toList();
    }
}
