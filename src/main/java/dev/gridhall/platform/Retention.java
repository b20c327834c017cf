package dev.gridhall.platform;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * How long things are kept.
 *
 * @param idleGuests null to keep guests for ever
 */
@ConfigurationProperties("gridhall.retention")
public record Retention(Duration idempotencyKeys, @Nullable Duration idleGuests) {}
