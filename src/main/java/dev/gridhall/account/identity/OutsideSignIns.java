package dev.gridhall.account.identity;

import dev.gridhall.account.oidc.Provider;
import dev.gridhall.account.oidc.Providers;
import dev.gridhall.account.password.Credentials;
import dev.gridhall.account.password.PasswordChecks;
import dev.gridhall.account.tokens.SignIns;
import dev.gridhall.account.tokens.Tokens;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Signs players in with a provider's ID token. Verifying it may call the provider, so it precedes the transaction. */
@Service
class OutsideSignIns {

    private final Providers providers;
    private final Identities identities;
    private final PasswordChecks passwordChecks;
    private final SignIns signIns;
    private final Players players;
    private final TransactionTemplate transaction;

    OutsideSignIns(
            Providers providers,
            Identities identities,
            PasswordChecks passwordChecks,
            SignIns signIns,
            Players players,
            TransactionTemplate transaction) {
        this.providers = providers;
        this.identities = identities;
        this.passwordChecks = passwordChecks;
        this.signIns = signIns;
        this.players = players;
        this.transaction = transaction;
    }

    /** Signs in the player who is linked to the token's identity, or creates a new player. */
    Tokens signIn(IdTokenSignIn form) {
        Provider provider = providers.get(form.provider());
        String subject = provider.subjectOf(form.idToken());
        return begin(() -> identities
                .ownerOf(provider, subject)
                .map(players::lock)
                // An account recovery may have removed the provider link while this request waited for the lock.
                .filter(owner -> identities.ownerOf(provider, subject).equals(Optional.of(owner.id())))
                .orElseGet(() -> {
                    Player player = players.create(form.timeZone(), form.language());
                    identities.link(player, provider, subject);
                    return player;
                }));
    }

    /** Links a provider account to the player. It is idempotent: if the link already exists, it only signs in. */
    Tokens link(PlayerId playerId, @Nullable Instant signedInAt, IdTokenSignIn form) {
        Provider provider = providers.get(form.provider());
        String subject = provider.subjectOf(form.idToken());
        Optional<Credentials> checked = Optional.ofNullable(form.password())
                .flatMap(password -> passwordChecks.whileSignedIn(playerId, signedInAt, password));
        return begin(() -> {
            Player player = players.lock(playerId);
            Optional<PlayerId> owner = identities.ownerOf(provider, subject);
            if (owner.isEmpty()) {
                if (!player.isGuest()) {
                    checked.ifPresentOrElse(
                            passwordChecks::stillCurrent, () -> signIns.requireRecent(playerId, signedInAt));
                }
                identities.link(player, provider, subject);
            } else if (!owner.get().equals(playerId)) {
                throw Reason.IDENTITY_TAKEN.because(
                        "This %s account is linked to another player. To sign in as them, send no bearer token."
                                .formatted(provider.name()));
            }
            return player;
        });
    }

    /** Begins a sign-in, retrying once if a concurrent request linked the same identity and so broke the unique key. */
    private Tokens begin(Supplier<Player> lockedPlayer) {
        try {
            return transaction.execute(status -> signIns.begin(lockedPlayer.get()));
        } catch (DataIntegrityViolationException linkedMeanwhile) {
            return transaction.execute(status -> signIns.begin(lockedPlayer.get()));
        }
    }

    record IdTokenSignIn(
            @Schema(description = "An id from `/auth/providers`.") @NotNull
            String provider,

            @NotNull String idToken,

            @Schema(description = "To link a registered player who has not signed in just now.") @Nullable
            String password,

            @Schema(description = "For a new player.") @Nullable
            String timeZone,

            @Schema(description = "For a new player.") @Nullable
            String language) {

        @Override
        public String toString() {
            return "an ID token";
        }
    }
}
