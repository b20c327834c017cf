package dev.gridhall.support;

import java.time.Clock;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;

/** A clock that stands still until a test moves it. */
public final class TestClock extends Clock {

    private volatile Instant now = Instant.parse("2030-01-07T12:00:00Z");

    public void advance(Duration by) {
        now = now.plus(by);
    }

    /** Whoever goes back in time must return afterwards, as all tests share this clock. */
    public void set(Instant instant) {
        now = instant;
    }

    /** Does the work at the real time, which is the time of a {@link ServerProcess}. */
    public void atTheRealTime(Runnable work) {
        Instant present = now;
        now = Instant.now();
        try {
            work.run();
        } finally {
            now = present;
        }
    }

    /** Noon UTC on a Monday on which no test has played, so that its dailies and weekly boards are empty. */
    public LocalDate startFreshWeek() {
        LocalDate monday = today().plusWeeks(1).with(TemporalAdjusters.next(DayOfWeek.MONDAY));
        now = monday.atTime(LocalTime.NOON).toInstant(ZoneOffset.UTC);
        return monday;
    }

    /** Goes on to next Monday's noon, unless the time is within the hour after a Monday's noon. */
    void returnToMondayNoon() {
        LocalDateTime time = LocalDateTime.ofInstant(now, ZoneOffset.UTC);
        if (time.getDayOfWeek() != DayOfWeek.MONDAY || time.getHour() != LocalTime.NOON.getHour()) {
            now = time.with(TemporalAdjusters.next(DayOfWeek.MONDAY))
                    .with(LocalTime.NOON)
                    .toInstant(ZoneOffset.UTC);
        }
    }

    public LocalDate today() {
        return LocalDate.ofInstant(now, ZoneOffset.UTC);
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.fixed(now, zone);
    }
}
