package dev.gridhall.challenge;

import java.time.LocalDate;
import java.util.UUID;

/** A player's game on some date's daily. */
public record DailyAttempt(LocalDate date, DailyKind kind, UUID gameId, boolean active, boolean playedOut) {}
