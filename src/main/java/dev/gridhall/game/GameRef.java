package dev.gridhall.game;

import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which game a request is about, who asks, and which version they expect. A controller declares it as a parameter. */
public record GameRef(UUID playerId, UUID gameId, @Nullable String ifMatch) {

    private static final Pattern QUOTES_AND_WEAK_MARKS = Pattern.compile("W/|[\"\\s]");

    /** Takes a bare version too, and the weak tag that a compressing proxy makes of ours. */
    boolean accepts(long version) {
        if (ifMatch == null) {
            return true;
        }
        List<String> tags =
                List.of(QUOTES_AND_WEAK_MARKS.matcher(ifMatch).replaceAll("").split(",", -1));
        return tags.contains("*") || tags.contains(Long.toString(version));
    }
}
