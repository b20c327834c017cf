package dev.gridhall.account;

import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.Purge;
import dev.gridhall.platform.Secrets;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * A sign-in is one device's chain of refresh tokens, each exchanged for the next. Every change to one happens under the
 * player's lock, so that a refresh cannot slip past a revocation.
 */
@Service
class SignIns implements PersonalData {

    /** How long a token that has been left behind is remembered, so that a copy of it can be noticed. */
    private static final Duration MEMORY = Duration.ofDays(30);

    private final RefreshTokenRepository refreshTokens;
    private final AccessTokens accessTokens;
    private final Revocations revocations;
    private final Players players;
    private final AuthSettings settings;
    private final Clock clock;

    SignIns(
            RefreshTokenRepository refreshTokens,
            AccessTokens accessTokens,
            Revocations revocations,
            Players players,
            AuthSettings settings,
            Clock clock) {
        this.refreshTokens = refreshTokens;
        this.accessTokens = accessTokens;
        this.revocations = revocations;
        this.players = players;
        this.settings = settings;
        this.clock = clock;
    }

    Tokens begin(Player player) {
        player.requireNotBanned();
        Instant now = clock.instant();
        String secret = Secrets.token();
        Instant expiresAt = now.plus(settings.refreshTokenLife());
        return issue(player, secret, RefreshToken.first(Secrets.sha256(secret), player.id(), now, expiresAt));
    }

    /** Guards the adding of a way in, so that a stolen token or an unattended device cannot be made to last. */
    void requireRecent(@Nullable Instant signedInAt) {
        if (signedInAt == null || clock.instant().isAfter(signedInAt.plus(settings.recentSignIn()))) {
            throw Reason.REAUTHENTICATION_REQUIRED.because(
                    "This sign-in is not recent enough. Sign in again, or send the password if there is one.");
        }
    }

    /** A refusal commits, because noticing a stolen token revokes its sign-in. */
    @Transactional(noRollbackFor = Refusal.class)
    Tokens refresh(String refreshToken) {
        Held held = lock(refreshToken)
                .orElseThrow(() -> Reason.INVALID_REFRESH_TOKEN.because(
                        "The refresh token is unknown, expired or revoked. Sign in again."));
        held.player().requireNotBanned();
        RefreshToken token = held.token();
        if (isCopy(held.player().id(), token)) {
            revoke(held.player().id(), token.signInId());
            throw Reason.INVALID_REFRESH_TOKEN.because(
                    "The refresh token had been replaced by another, so its sign-in is revoked. Sign in again.");
        }
        Instant now = clock.instant();
        refreshTokens.expireOlderGenerations(
                held.player().id(), token.signInId(), token.generation(), now.plus(MEMORY));
        String secret = Secrets.token();
        Instant expiresAt = now.plus(settings.refreshTokenLife());
        return issue(held.player(), secret, token.exchange(Secrets.sha256(secret), now, expiresAt));
    }

    @Transactional
    Optional<Tokens> tryRefresh(String refreshToken) {
        try {
            return Optional.of(refresh(refreshToken));
        } catch (Refusal ended) {
            if (ended.reason() == Reason.BANNED) {
                throw ended;
            }
            return Optional.empty();
        }
    }

    @Transactional
    void end(String refreshToken) {
        lock(refreshToken)
                .ifPresent(held -> revoke(held.player().id(), held.token().signInId()));
    }

    void endAll(UUID playerId) {
        refreshTokens.findSignIns(playerId).forEach(signIn -> revoke(playerId, signIn.id()));
    }

    /** Revokes every access token. The refresh tokens stay under new ids, so that each device can be told why. */
    void suspendAll(UUID playerId) {
        refreshTokens.findSignIns(playerId).forEach(signIn -> {
            refreshTokens.moveSignIn(playerId, signIn.id(), UUID.randomUUID());
            revocations.revoke(signIn.id(), true);
        });
    }

    /** Empty for a token that could not be refreshed. It takes no lock and revokes nothing. */
    Optional<UUID> ownerOf(String refreshToken) {
        String hash = Secrets.sha256(refreshToken);
        return refreshTokens
                .findOwner(hash, clock.instant())
                .filter(owner -> refreshTokens
                        .findByTokenHash(hash)
                        .filter(token -> !isCopy(owner, token))
                        .isPresent());
    }

    /** A guest's sign-ins end with them, or their token would open the account. */
    @Override
    public void merge(UUID guestId, UUID playerId) {}

    @Override
    public void beforeDeletion(UUID playerId) {
        endAll(playerId);
    }

    @Purge
    @Transactional
    void purge() {
        refreshTokens.deleteExpired(clock.instant());
    }

    @Override
    public Map<String, Object> export(UUID playerId) {
        return Map.of("signIns", refreshTokens.findSignIns(playerId));
    }

    private Optional<Held> lock(String refreshToken) {
        String hash = Secrets.sha256(refreshToken);
        return refreshTokens
                .findOwner(hash, clock.instant())
                .map(players::lock)
                .flatMap(player -> refreshTokens.findByTokenHash(hash).map(token -> new Held(player, token)));
    }

    /**
     * A device whose reply was lost sends the same token again, however much later, and that is no theft. A token that
     * the chain has left behind is in other hands, unless it comes from a second tab within the grace.
     */
    private boolean isCopy(UUID playerId, RefreshToken token) {
        Instant graceBegan = clock.instant().minus(settings.refreshGrace());
        return refreshTokens.wasUsedBy(playerId, token.signInId(), token.supersedingGeneration(), graceBegan);
    }

    private Tokens issue(Player player, String secret, RefreshToken token) {
        refreshTokens.save(token);
        player.seenAt(clock.instant());
        return new Tokens(
                player.id(),
                accessTokens.issue(player.id(), token.signInId(), token.signedInAt()),
                secret,
                settings.accessTokenLife().toSeconds());
    }

    private void revoke(UUID playerId, UUID signInId) {
        refreshTokens.deleteSignIn(playerId, signInId);
        revocations.revoke(signInId, false);
    }

    private record Held(Player player, RefreshToken token) {}
}
