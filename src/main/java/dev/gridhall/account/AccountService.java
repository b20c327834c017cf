package dev.gridhall.account;

import dev.gridhall.platform.Secrets;
import dev.gridhall.platform.Text;
import dev.gridhall.platform.ratelimit.Budget;
import dev.gridhall.platform.ratelimit.RateLimiter;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Password hashing is slow on purpose, so it happens before each transaction rather than inside it. */
@Service
class AccountService {

    private final CredentialsRepository credentials;
    private final Passwords passwords;
    private final SignIns signIns;
    private final Players players;
    private final RateLimiter limiter;
    private final TransactionTemplate transaction;

    AccountService(
            CredentialsRepository credentials,
            Passwords passwords,
            SignIns signIns,
            Players players,
            RateLimiter limiter,
            TransactionTemplate transaction) {
        this.credentials = credentials;
        this.passwords = passwords;
        this.signIns = signIns;
        this.players = players;
        this.limiter = limiter;
        this.transaction = transaction;
    }

    Tokens createGuest(@Nullable String timeZone, @Nullable String language) {
        return transaction.execute(status -> signIns.begin(players.create(timeZone, language)));
    }

    TokensWithRecoveryCode register(@Nullable UUID guestId, Registration form) {
        Username username = new Username(form.username()).requireAllowed();
        String passwordHash = passwords.hash("password", form.password());
        RecoveryCode code = RecoveryCode.random();
        try {
            return transaction.execute(status -> {
                Player player =
                        guestId == null ? players.create(form.timeZone(), form.language()) : players.lock(guestId);
                player.register(username.text());
                credentials.saveAndFlush(new Credentials(player.id(), username, passwordHash, code));
                return new TokensWithRecoveryCode(signIns.begin(player), code.text());
            });
        } catch (DataIntegrityViolationException taken) {
            throw Reason.USERNAME_TAKEN.because("The username %s is taken.".formatted(Text.quote(username.text())));
        }
    }

    Tokens login(Username username, String password) {
        Credentials checked = check(
                username.key(), credentials.findByUsernameKey(username.key()).orElse(null), password);
        return whileUnchanged(checked, (player, current) -> signIns.begin(player));
    }

    Tokens changePassword(UUID playerId, String currentPassword, String newPassword) {
        Credentials known = credentials
                .findByPlayerId(playerId)
                .orElseThrow(() -> Reason.NOT_REGISTERED.because("A guest has no password. Register first."));
        check(known.usernameKey(), known, currentPassword);
        String newHash = passwords.hash("newPassword", newPassword);
        return whileUnchanged(known, (player, current) -> {
            current.changePassword(newHash);
            signIns.endAll(playerId);
            return signIns.begin(player);
        });
    }

    TokensWithRecoveryCode recover(Username username, RecoveryCode code, String newPassword) {
        String newHash = passwords.hash("newPassword", newPassword);
        Credentials checked = credentials
                .findByUsernameKey(username.key())
                .filter(found -> found.accepts(code))
                .orElseThrow(() -> Reason.WRONG_CREDENTIALS.because("The username or the recovery code is wrong."));
        RecoveryCode nextCode = RecoveryCode.random();
        return whileUnchanged(checked, (player, current) -> {
            current.recover(newHash, nextCode);
            signIns.endAll(player.id());
            return new TokensWithRecoveryCode(signIns.begin(player), nextCode.text());
        });
    }

    /** Pays for a failure in advance, so that guesses sent together cannot outrun the limit. */
    private Credentials check(String usernameKey, @Nullable Credentials found, String password) {
        String account = Secrets.sha256(usernameKey);
        limiter.spend(Budget.FAILED_LOGINS, account);
        if (!passwords.matches(password, found == null ? null : found.passwordHash()) || found == null) {
            throw Reason.WRONG_CREDENTIALS.because("The username or the password is wrong.");
        }
        limiter.refund(Budget.FAILED_LOGINS, account);
        return found;
    }

    /** Acts under the player's lock, unless the password was changed, or the code spent, since it was checked. */
    private <T> T whileUnchanged(Credentials checked, BiFunction<Player, Credentials, T> action) {
        return transaction.execute(status -> {
            Player player = players.lock(checked.playerId());
            Credentials current = credentials
                    .findByPlayerId(player.id())
                    .filter(stored -> stored.passwordHash().equals(checked.passwordHash()))
                    .orElseThrow(() -> Reason.WRONG_CREDENTIALS.because("The password has just been changed."));
            return action.apply(player, current);
        });
    }
}
