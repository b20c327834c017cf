package dev.gridhall.challenge;

import dev.gridhall.platform.web.Include;
import dev.gridhall.player.KnownGame;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game that has a daily challenge. */
public interface DailyGame extends KnownGame {

    /** The boards that a request's {@code style} and {@code language} pick. */
    default Boards boards(@Nullable String style, @Nullable String language, String playersLanguage) {
        return new Boards(null, null);
    }

    default List<DailyKind> dailyKinds() {
        return List.of(new DailyKind(name(), null, null));
    }

    /** Oldest first. */
    List<DailyAttempt> dailyAttemptsIn(UUID playerId, YearMonth month);

    List<DailyState> dailies(UUID playerId, LocalDate date, Include include);

    /**
     * One set of boards: daily, weekly and all-time.
     *
     * @param variant as in {@link dev.gridhall.player.Outcome}
     * @param dailyLanguage for a game whose languages share every board but the daily one
     */
    record Boards(@Nullable String variant, @Nullable String dailyLanguage) {}
}
