package dev.gridhall.account;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One link of a sign-in's chain of refresh tokens. Only its hash is stored. */
@Entity
@SuppressWarnings("UnusedVariable") // Some columns are only read by queries.
class RefreshToken {

    /** How long a used token is remembered, so that its reuse can be noticed. */
    private static final Duration MEMORY = Duration.ofDays(30);

    @Id
    @GeneratedValue
    private UUID id;

    private String tokenHash;
    private UUID playerId;
    private UUID signInId;
    private int generation;
    private @Nullable Instant usedAt;
    private Instant expiresAt;

    protected RefreshToken() {}

    RefreshToken(String tokenHash, UUID playerId, UUID signInId, int generation, Instant expiresAt) {
        this.tokenHash = tokenHash;
        this.playerId = playerId;
        this.signInId = signInId;
        this.generation = generation;
        this.expiresAt = expiresAt;
    }

    void use(Instant now) {
        if (usedAt == null) {
            usedAt = now;
            expiresAt = now.plus(MEMORY);
        }
    }

    UUID signInId() {
        return signInId;
    }

    int generation() {
        return generation;
    }

    @Nullable
    Instant usedAt() {
        return usedAt;
    }

    Instant expiresAt() {
        return expiresAt;
    }
}
