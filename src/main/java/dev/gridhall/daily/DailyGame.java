package dev.gridhall.daily;

import java.time.LocalDate;
import java.util.List;
import java.util.UUID;

/** A game that has a daily challenge. */
public interface DailyGame {

    /** The game's name in routes and replies. */
    String name();

    /** Whether each language has a challenge of its own. */
    default boolean hasDailyPerLanguage() {
        return false;
    }

    List<DailyState> dailies(UUID playerId, LocalDate date);
}
