package dev.gridhall.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.ApiTest;
import dev.gridhall.support.Client;
import dev.gridhall.support.FreshNames;
import dev.gridhall.support.Reply;
import dev.gridhall.support.TestProvider;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SignUpZoneApiTest extends ApiTest {

    private static final String PASSWORD = "correct horse";

    private final Client stranger = server.stranger();
    private final Client guest = server.guest();
    private final String username = "Zoë" + FreshNames.next();

    @ParameterizedTest
    @CsvSource(textBlock = """
            America/New_york, America/New_York
            EUROPE/ISTANBUL,  Europe/Istanbul
            utc,              UTC
            pst,              America/Los_Angeles
            gmt+03:00,        Etc/GMT-3
            utc-8,            Etc/GMT+8
            """)
    void aTimeZoneIsTakenInAnyLetterCase(String sent, String kept) {
        for (Reply signedUp : signUpsIn(sent)) {
            assertHas(stranger.signedIn(signedUp.json()).read("/me"), "{'timeZone': '%s'}", kept);
        }
        assertHas(guest.send("PATCH", "/me", Map.of("timeZone", sent)).expect(200), "{'timeZone': '%s'}", kept);
    }

    @Test
    void anUnknownTimeZoneIsRefusedAtEverySignUp() {
        assertThat(signUpsIn("Asia/Tokio"))
                .allSatisfy(reply -> assertThat(reply.expectProblem(422, "unknown-time-zone"))
                        .contains("Asia/Tokio"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "America/St_Johns",
                "Australia/Adelaide",
                "Pacific/Chatham",
                "Asia/Kathmandu",
                "Pacific/Kiritimati"
            })
    void theOffsetOfAnyDeviceIsTaken(String place) {
        ZoneOffset offset = clock.instant().atZone(ZoneId.of(place)).getOffset();

        JsonNode profile =
                guest.send("PATCH", "/me", Map.of("timeZone", "GMT" + offset)).expect(200);

        assertThat(clock.instant()
                        .atZone(ZoneId.of(profile.path("timeZone").asString()))
                        .getOffset())
                .isEqualTo(offset);
    }

    private List<Reply> signUpsIn(String zone) {
        String idToken = TestProvider.shared().idToken(username);
        return List.of(
                stranger.post("/auth/guest", Map.of("timeZone", zone)),
                stranger.post("/auth/register", Map.of("username", username, "password", PASSWORD, "timeZone", zone)),
                stranger.post("/auth/oidc", Map.of("provider", "example", "idToken", idToken, "timeZone", zone)));
    }
}
