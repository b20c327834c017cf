package dev.gridhall.account.password;

import dev.gridhall.platform.Secrets;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.Budget;
import dev.gridhall.platform.limits.Guess;
import dev.gridhall.platform.limits.RateLimiter;
import dev.gridhall.refusal.Reason;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Checks passwords and limits guessing. Each guesser has a small allowance of wrong passwords. An account also has
 * three larger, separate allowances: for unknown devices, for devices that have signed in to it before, and for its
 * current sign-ins.
 */
@Service
public class PasswordChecks {

    private final CredentialsRepository credentials;
    private final KnownDevices knownDevices;
    private final Passwords passwords;
    private final RateLimiter limiter;

    PasswordChecks(
            CredentialsRepository credentials, KnownDevices knownDevices, Passwords passwords, RateLimiter limiter) {
        this.credentials = credentials;
        this.knownDevices = knownDevices;
        this.passwords = passwords;
        this.limiter = limiter;
    }

    public Credentials atLogin(Username username, String password, Device device) {
        Credentials found = credentials.findByUsernameKey(username.key()).orElse(null);
        if (found != null && knownDevices.contains(found.playerId(), device)) {
            String known = found.playerId() + " on " + device.tokenHash();
            return check(new Guesser("devices of " + found.playerId(), known, ""), found, password);
        }
        // Requests with no device secret count as one device, or a guesser would be a new device at every try.
        String secret = device.sentSecret() ? device.tokenHash() : "";
        return check(new Guesser("strangers at " + username.key(), device.address(), secret), found, password);
    }

    /**
     * Checks a signed-in player's password, or returns empty if they have none. Wrong tries count per sign-in, so a new
     * sign-in gets more tries.
     */
    public Optional<Credentials> whileSignedIn(PlayerId playerId, @Nullable Instant signedInAt, String password) {
        Guesser guesser = new Guesser("sign-ins of " + playerId, playerId + " since " + signedInAt, "");
        return credentials.findByPlayerIdAndPasswordHashNotNull(playerId).map(own -> check(guesser, own, password));
    }

    /** Refuses if the password has changed since it was checked, as that slow check runs outside the player's lock. */
    public Credentials stillCurrent(Credentials checked) {
        return credentials
                .findByPlayerId(checked.playerId())
                .filter(checked::hasSamePasswordAs)
                .orElseThrow(() -> Reason.WRONG_CREDENTIALS.because("The password has just been changed."));
    }

    private Credentials check(Guesser guesser, @Nullable Credentials found, String password) {
        String hash = found == null ? null : found.passwordHash();
        // The rate-limit key includes the password's hash, so a new password resets the limits on every instance.
        String allowance = Secrets.sha256(guesser.allowance() + " " + hash);
        Guess guess = new Guess(limiter)
                .charge(Budget.FAILED_LOGINS, List.of(allowance, guesser.source(), guesser.device()))
                .chargeShared(
                        guesser.source(), Budget.FAILED_LOGINS_BY_ACCOUNT, Budget.FAILED_LOGINS_BY_ACCOUNT, allowance)
                // The LOGINS limit caps the CPU spent on hashing, so a correct password is not refunded.
                .chargeWithoutRefund(Budget.LOGINS, guesser.source());
        if (!passwords.matches(password, hash) || found == null) {
            throw Reason.WRONG_CREDENTIALS.because("The username or the password is wrong.");
        }
        guess.refund();
        return found;
    }

    /**
     * The rate-limit keys of someone who is trying a password.
     *
     * @param source something that a guesser cannot change at will: an IP address, a known device or a sign-in
     * @param device distinguishes the people at one IP address
     */
    private record Guesser(String allowance, String source, String device) {}
}
