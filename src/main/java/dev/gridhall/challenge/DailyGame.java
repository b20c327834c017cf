package dev.gridhall.challenge;

import dev.gridhall.platform.web.Include;
import dev.gridhall.player.KnownGame;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game that has a daily challenge. */
public interface DailyGame extends KnownGame {

    /** Whether each language has a challenge of its own. */
    default boolean hasDailyPerLanguage() {
        return false;
    }

    /**
     * The variant whose boards a request's {@code language} picks, or null for the game's own boards.
     *
     * @see dev.gridhall.player.Outcome#variant
     */
    default @Nullable String variantIn(@Nullable String language) {
        return null;
    }

    List<DailyState> dailies(UUID playerId, LocalDate date, Include include);
}
