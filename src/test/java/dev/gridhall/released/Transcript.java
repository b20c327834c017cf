package dev.gridhall.released;

import dev.gridhall.support.TestDatabase;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What a released build told its players, just before its database was copied.
 *
 * @param tokens by player
 * @param dailyAnswer the first word of the daily Hurdle on the day of the recording
 */
record Transcript(
        Instant endedAt,
        Account account,
        Map<String, JsonNode> tokens,
        String dailyAnswer,
        List<Read> reads,
        List<KeyedPost> keyedPosts,
        List<Unfinished> unfinished) {

    static final String MEMBER = "member";
    static final String GUEST = "guest";

    private static final String H2_FILE = "h2-transcript.json";
    private static final JsonMapper JSON = new JsonMapper();

    static Transcript of(Release release) throws IOException {
        return JSON.readValue(release.read(file()), Transcript.class);
    }

    static Transcript onH2(Release release) throws IOException {
        return JSON.readValue(release.read(H2_FILE), Transcript.class);
    }

    void saveTo(Release release) throws IOException {
        release.write(file(), JSON.writeValueAsBytes(this));
    }

    private static String file() {
        return TestDatabase.isPostgres() ? "postgres-transcript.json" : H2_FILE;
    }

    /** The member's, with an access token that was signed out. */
    record Account(String username, String password, String recoveryCode, JsonNode revokedTokens) {}

    record Read(String player, String path, Instant at, String etag, JsonNode reply) {}

    record KeyedPost(
            String player,
            String path,
            String key,
            String body,
            int status,
            String location,
            String etag,
            String reply) {}

    record Unfinished(String player, String path) {}
}
