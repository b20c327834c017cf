package dev.gridhall.account;

import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.Purge;
import dev.gridhall.platform.Secrets;
import dev.gridhall.player.Player;
import dev.gridhall.player.PlayerDeleting;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * A sign-in is one device's chain of refresh tokens, each exchanged for the next. Every change to one happens under the
 * player's lock, so that a refresh cannot slip past a revocation.
 */
@Service
class SignIns implements PersonalData {

    private static final int TOKEN_BYTES = 32;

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
        return issue(player, UUID.randomUUID(), 0);
    }

    /** A refusal commits, because noticing a stolen token revokes its sign-in. */
    @Transactional(noRollbackFor = Refusal.class)
    Tokens refresh(String refreshToken) {
        Held held = lock(refreshToken)
                .orElseThrow(() -> Reason.INVALID_REFRESH_TOKEN.because(
                        "The refresh token is unknown, expired or revoked. Sign in again."));
        RefreshToken token = held.token();
        if (isReuse(held.player().id(), token)) {
            revoke(held.player().id(), token.signInId());
            throw Reason.INVALID_REFRESH_TOKEN.because(
                    "The refresh token had already been used, so its sign-in is revoked. Sign in again.");
        }
        token.use(clock.instant());
        return issue(held.player(), token.signInId(), token.generation() + 1);
    }

    @Transactional
    void end(String refreshToken) {
        lock(refreshToken)
                .ifPresent(held -> revoke(held.player().id(), held.token().signInId()));
    }

    void endAll(UUID playerId) {
        refreshTokens.findSignIns(playerId).forEach(signIn -> revoke(playerId, signIn.id()));
    }

    @EventListener
    void on(PlayerDeleting event) {
        endAll(event.playerId());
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

    /** Two tabs may send one token together. Later than that, or once the chain has moved on, it is a copy. */
    private boolean isReuse(UUID playerId, RefreshToken token) {
        Instant usedAt = token.usedAt();
        return usedAt != null
                && (clock.instant().isAfter(usedAt.plus(settings.refreshGrace()))
                        || refreshTokens.hasUsedSuccessor(playerId, token.signInId(), token.generation()));
    }

    private Tokens issue(Player player, UUID signInId, int generation) {
        Instant now = clock.instant();
        String refreshToken = Base64.getUrlEncoder().withoutPadding().encodeToString(Secrets.bytes(TOKEN_BYTES));
        refreshTokens.save(new RefreshToken(
                Secrets.sha256(refreshToken),
                player.id(),
                signInId,
                generation,
                now.plus(settings.refreshTokenLife())));
        player.seenAt(now);
        return new Tokens(
                player.id(),
                accessTokens.issue(player.id(), signInId),
                refreshToken,
                settings.accessTokenLife().toSeconds());
    }

    private void revoke(UUID playerId, UUID signInId) {
        refreshTokens.deleteSignIn(playerId, signInId);
        revocations.revoke(signInId);
    }

    private record Held(Player player, RefreshToken token) {}
}
