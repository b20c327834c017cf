package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.platform.EnumNames;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefusalFactsApiTest extends ApiTest {

    private final Client player = server.guest();

    @Test
    void hardModeNamesTheLetterAndTheRule() {
        String session = player.start("/hurdle-sessions", "{'hardMode': true}");
        oracle.setTarget(session, "LEVEL");
        Oracle.guess(player, session, "LOLLY").expect(200);

        assertFacts(
                Oracle.guess(player, session, "HELLO"), "{'rule': 'letter-in-place', 'letter': 'L', 'position': 0}");
        assertFacts(Oracle.guess(player, session, "LEMON"), "{'rule': 'letter-included', 'letter': 'L', 'min': 2}");
    }

    @Test
    void aFieldIsNamedWithItsBounds() {
        assertFacts(
                player.post("/auth/register", "{'username': 'ab', 'password': 'long enough'}"),
                "{'rule': 'length', 'field': 'username', 'min': 3, 'max': 40}");
        assertFacts(
                player.post("/auth/register", "{'username': 'a b c', 'password': 'long enough'}"),
                "{'rule': 'characters', 'field': 'username'}");
        assertFacts(player.post("/groups", Map.of()), "{'rule': 'required', 'field': 'name'}");
        assertFacts(player.post("/hurdle-sessions", "{'hardMode': []}"), "{'field': 'hardMode'}");
    }

    @Test
    void aWordListNamesTheLineAndWhyItGaveNoWord() {
        assertFacts(
                player.with("Content-Type", "text/csv").post("/crosswords", "planet;It circles a star\ncomet;"),
                "{'rule': 'word-count', 'min': 2, 'actual': 1, 'line': 2, 'skipReason': 'no-clue'}");
    }

    @Test
    void aRefusalWithNothingToAddHasNoFacts() {
        assertThat(server.stranger().get("/me").expect(401).has("facts")).isFalse();
    }

    @Test
    void theClientGuideListsEveryRule() throws IOException {
        String guide = Files.readString(Path.of("docs/client-guide.md"));
        assertThat(BrokenRule.values()).allMatch(rule -> guide.contains("`" + EnumNames.of(rule) + "`"));
    }

    private static void assertFacts(Reply refused, String facts) {
        assertHas(refused.json().path("facts"), facts);
    }
}
