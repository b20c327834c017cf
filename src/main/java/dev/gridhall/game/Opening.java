package dev.gridhall.game;

import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The terms on which a new game starts. */
public record Opening(
        UUID playerId, boolean ranked, @Nullable LocalDate dailyDate, Instant now) {}
