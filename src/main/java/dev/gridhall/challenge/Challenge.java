package dev.gridhall.challenge;

import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One fixed game that many players each play once: either a daily, or a challenge that a player hosts. */
public interface Challenge {
    /**
     * Returns the parameters that make the game the same for everyone, such as its seed or its puzzle.
     *
     * @param ofDay works the terms out for a daily, which has none stored
     */
    <T> T terms(Class<T> type, Function<LocalDate, T> ofDay);

    /** Whether it is today's daily, whose one attempt goes on the public boards. */
    boolean feedsBoards(LocalDate today);

    default @Nullable LocalDate dailyDate() {
        return null;
    }

    default @Nullable UUID id() {
        return null;
    }

    /** The time until which an ended attempt hides its answers, or null if it shows them at once. */
    default @Nullable Instant answersAt() {
        return null;
    }
}
