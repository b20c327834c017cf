package dev.gridhall.challenge;

import java.time.LocalDate;
import java.util.function.Function;

/** A date's daily challenge. It is ranked on that date in the player's time zone, and is practice afterwards. */
public record Daily(LocalDate date) implements Challenge {
    @Override
    public <T> T terms(Class<T> type, Function<LocalDate, T> ofDay) {
        return ofDay.apply(date);
    }

    @Override
    public boolean feedsBoards(LocalDate today) {
        return date.equals(today);
    }

    @Override
    public LocalDate dailyDate() {
        return date;
    }
}
