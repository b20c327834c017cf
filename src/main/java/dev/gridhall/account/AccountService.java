package dev.gridhall.account;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.account.identity.Identities;
import dev.gridhall.account.identity.Identities.Identity;
import dev.gridhall.account.password.Credentials;
import dev.gridhall.account.password.CredentialsRepository;
import dev.gridhall.account.password.Device;
import dev.gridhall.account.password.KnownDevices;
import dev.gridhall.account.password.PasswordChecks;
import dev.gridhall.account.password.Passwords;
import dev.gridhall.account.password.SecretCode;
import dev.gridhall.account.password.Username;
import dev.gridhall.account.password.Usernames;
import dev.gridhall.account.tokens.HasTokens;
import dev.gridhall.account.tokens.SignIns;
import dev.gridhall.account.tokens.Tokens;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.Budget;
import dev.gridhall.platform.limits.RateLimiter;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.player.names.Names;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Registration, login and recovery. Hashing a password is slow, so it happens before each transaction. */
@Service
class AccountService {

    private final CredentialsRepository credentials;
    private final Usernames usernames;
    private final Passwords passwords;
    private final PasswordChecks passwordChecks;
    private final KnownDevices knownDevices;
    private final Identities identities;
    private final RateLimiter limiter;
    private final SignIns signIns;
    private final Players players;
    private final TransactionTemplate transaction;
    private final Names names;

    AccountService(
            CredentialsRepository credentials,
            Usernames usernames,
            Passwords passwords,
            PasswordChecks passwordChecks,
            KnownDevices knownDevices,
            Identities identities,
            RateLimiter limiter,
            SignIns signIns,
            Players players,
            TransactionTemplate transaction,
            Names names) {
        this.credentials = credentials;
        this.usernames = usernames;
        this.passwords = passwords;
        this.passwordChecks = passwordChecks;
        this.knownDevices = knownDevices;
        this.identities = identities;
        this.limiter = limiter;
        this.signIns = signIns;
        this.players = players;
        this.transaction = transaction;
        this.names = names;
    }

    Tokens createGuest(@Nullable String timeZone, @Nullable String language) {
        return transaction.execute(status -> signIns.begin(players.create(timeZone, language)));
    }

    /** Gives a username and password to a new player, a guest, or one who has only signed in through a provider. */
    TokensWithRecoveryCode register(
            @Nullable PlayerId playerId, @Nullable Instant signedInAt, Registration form, Device device) {
        Username username = new Username(form.username()).requireAllowed();
        names.requireAllowed("username", username.text());
        String passwordHash = passwords.hash("password", form.password());
        return transaction.execute(status -> {
            Player player =
                    playerId == null ? players.create(form.timeZone(), form.language()) : players.lock(playerId);
            if (!player.isGuest()) {
                if (identities.hasPassword(player.id())) {
                    throw Reason.ALREADY_REGISTERED.because(
                            "This player is already registered as '%s'. POST /me/recovery-code gives a new code."
                                    .formatted(player.username()));
                }
                signIns.requireRecent(player.id(), signedInAt);
            }
            signIns.endCodeSignIns(player);
            Credentials own = usernames.assign(player, username);
            own.changePassword(passwordHash);
            return new TokensWithRecoveryCode(
                    signIn(player, device), own.replaceRecoveryCode().text());
        });
    }

    Tokens login(Username username, String password, Device device) {
        Credentials checked = passwordChecks.atLogin(username, password, device);
        return whileUnchanged(checked, (player, current) -> signIn(player, device));
    }

    ChangedPassword changePassword(
            PlayerId playerId, @Nullable Instant signedInAt, String currentPassword, String newPassword) {
        Credentials own = confirm(playerId, signedInAt, currentPassword);
        String newHash = passwords.hash("newPassword", newPassword);
        return whileUnchanged(own, (player, current) -> {
            current.changePassword(newHash);
            signIns.endAll(playerId);
            return new ChangedPassword(
                    signIns.begin(player), new RemainingWaysIn(identities.of(playerId), current.hasRecoveryCode()));
        });
    }

    /**
     * Resets a password with a recovery code, and removes all other ways to sign in, which an intruder may have added.
     * Only wrong codes count against the address's rate limit, so a stranger at that address cannot lock the owner out.
     */
    RecoveredAccount recover(Username username, SecretCode code, String newPassword, Device device) {
        passwords.requireAllowed("newPassword", newPassword);
        Credentials checked = credentials
                .findByUsernameKey(username.key())
                .filter(found -> found.accepts(code))
                .orElseThrow(() -> {
                    limiter.spend(Budget.RECOVERIES, device.address());
                    return wrongRecoveryCode();
                });
        limiter.spend(Budget.RECOVERIES, checked.playerId());
        String newHash = passwords.hash("newPassword", newPassword);
        return whileUnchanged(checked, (player, current) -> {
            if (!current.accepts(code)) {
                throw wrongRecoveryCode();
            }
            current.changePassword(newHash);
            RemovedWaysIn removed = new RemovedWaysIn(
                    identities.unlinkAll(player.id()),
                    knownDevices.forgetOthers(player.id(), device),
                    signIns.endAll(player.id()));
            return new RecoveredAccount(
                    signIn(player, device), current.replaceRecoveryCode().text(), removed);
        });
    }

    SecretCode replaceRecoveryCode(PlayerId playerId, @Nullable Instant signedInAt, String password) {
        Credentials own = confirm(playerId, signedInAt, password);
        return whileUnchanged(own, (player, current) -> current.replaceRecoveryCode());
    }

    private Credentials confirm(PlayerId playerId, @Nullable Instant signedInAt, String password) {
        return passwordChecks
                .whileSignedIn(playerId, signedInAt, password)
                .orElseThrow(() -> Reason.NOT_REGISTERED.because(
                        "This player has no password yet. POST /auth/register sets one."));
    }

    private Tokens signIn(Player player, Device device) {
        knownDevices.add(player.id(), device);
        return signIns.begin(player);
    }

    /** Runs an action under the player's lock, but refuses if the password has changed since it was checked. */
    private <T> T whileUnchanged(Credentials checked, BiFunction<Player, Credentials, T> action) {
        return transaction.execute(status -> {
            Player player = players.lock(checked.playerId());
            return action.apply(player, passwordChecks.stillCurrent(checked));
        });
    }

    private static Refusal wrongRecoveryCode() {
        return Reason.WRONG_CREDENTIALS.because("The username or the recovery code is wrong.");
    }

    record Registration(
            @NotNull String username,
            @NotNull String password,

            @Schema(description = "For a new player; a guest keeps theirs.") @Nullable
            String timeZone,

            @Schema(description = "For a new player; a guest keeps theirs.") @Nullable
            String language,

            @Schema(description = Device.TOKEN_DESCRIPTION)
            @Size(min = Device.MIN_TOKEN_LENGTH, max = Device.MAX_TOKEN_LENGTH)
            @Nullable
            String deviceToken) {

        @Override
        public String toString() {
            return "a registration";
        }
    }

    record TokensWithRecoveryCode(
            @JsonUnwrapped Tokens tokens,

            @Schema(description = "Shown only now. It resets the password once, without e-mail.")
            String recoveryCode)
            implements HasTokens {

        @Override
        public String toString() {
            return tokens.toString();
        }
    }

    record ChangedPassword(@JsonUnwrapped Tokens tokens, RemainingWaysIn remaining) implements HasTokens {}

    @Schema(description = "What opens the account besides the new password. Show it to the player.")
    record RemainingWaysIn(
            @Schema(description = "The providers that are still linked.")
            List<Identity> identities,

            @Schema(
                    description =
                            "Whether there is a recovery code, which anyone with the old password could have replaced.")
            boolean hasRecoveryCode) {}

    record RecoveredAccount(
            @JsonUnwrapped Tokens tokens,

            @Schema(description = "Shown only now. It resets the password once, without e-mail.")
            String recoveryCode,

            RemovedWaysIn removed)
            implements HasTokens {

        @Override
        public String toString() {
            return tokens.toString();
        }
    }

    @Schema(description = "What the recovery took away. Only the new password and the new code open the account now.")
    record RemovedWaysIn(
            @Schema(description = "The providers that were unlinked.")
            List<Identity> identities,

            @Schema(description = "How many other devices were forgotten.")
            int knownDevices,

            @Schema(description = "How many sign-ins were ended.")
            int signIns) {}
}
