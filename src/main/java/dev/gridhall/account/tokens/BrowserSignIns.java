package dev.gridhall.account.tokens;

import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.Budget;
import dev.gridhall.platform.limits.RateLimiter;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Resumes sign-ins from a browser's cookies: the current player's, and those of guests who played there before and wait
 * to be merged. Each step has its own transaction, so that two players are never locked at once.
 */
@Service
public class BrowserSignIns {

    /** Limits the guests that one browser remembers for merging, to keep their cookie under 2 KB. */
    static final int MAX_WAITING_GUESTS = 40;

    private final SignIns signIns;
    private final CookieSecrets cookies;
    private final RateLimiter limiter;

    BrowserSignIns(SignIns signIns, CookieSecrets cookies, RateLimiter limiter) {
        this.signIns = signIns;
        this.cookies = cookies;
        this.limiter = limiter;
    }

    public ResumedSignIn resume(Jar sent, String address) {
        Optional<Tokens> tokens = sent.player().flatMap(signIns::resume);
        if (tokens.isEmpty()) {
            limiter.spendByAddress(Budget.REFRESHES, address);
        }
        List<String> waiting = sent.waitingGuests().stream()
                .filter(secret -> guestsCookie(secret).isPresent())
                .toList();
        List<Tokens> guests = waiting.stream()
                .flatMap(secret -> resumeUnlessBanned(secret).stream())
                .filter(Tokens::guest)
                .toList();
        return new ResumedSignIn(tokens.orElse(null), guests, guests.size() < waiting.size());
    }

    /**
     * Signs a device out, and revokes the account's cookie even if it is from another sign-in or the token is invalid.
     * A guest with no sign-in code cannot sign in again, so their cookie is revoked only with its own sign-in.
     */
    public void signOut(String refreshToken, Jar sent, String address) {
        Optional<PlayerId> signedOut = signIns.end(refreshToken);
        Optional<CookieSecrets.Stored> accountCookie = sent.player()
                .flatMap(cookies::find)
                .filter(cookie -> !cookie.onlyWayIn()
                        && signedOut.map(cookie.playerId()::equals).orElse(true));
        accountCookie.ifPresent(cookie -> cookies.deleteFamily(cookie.playerId(), cookie.familyId()));
        if (signedOut.isEmpty() && accountCookie.isEmpty()) {
            limiter.spendByAddress(Budget.REFRESHES, address);
        }
    }

    /** Returns the cookies to send with new tokens. A guest whom the tokens replace is remembered for a later merge. */
    Jar after(Tokens tokens, Jar sent) {
        Set<PlayerId> seen = new HashSet<>(Set.of(tokens.playerId()));
        List<String> waiting = new ArrayList<>();
        for (String secret : Stream.concat(sent.player().stream(), sent.waitingGuests().stream())
                .toList()) {
            guestsCookie(secret).filter(cookie -> seen.add(cookie.playerId())).ifPresent(cookie -> {
                cookies.renew(cookie);
                waiting.add(secret);
            });
        }
        return new Jar(signIns.cookieFor(tokens.refreshToken(), sent.player()), waiting);
    }

    /** Finds a cookie only if it is a guest's sole way to sign in, so a shared browser gives no account away. */
    private Optional<CookieSecrets.Stored> guestsCookie(String secret) {
        return cookies.find(secret).filter(CookieSecrets.Stored::onlyWayIn);
    }

    private Optional<Tokens> resumeUnlessBanned(String secret) {
        try {
            return signIns.resume(secret);
        } catch (Refusal refusal) {
            if (refusal.reason() != Reason.BANNED) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    /** The secrets in a browser's cookies: the current player's, and those of guests awaiting a merge, newest first. */
    record Jar(Optional<String> player, List<String> waitingGuests) {

        Jar {
            waitingGuests = waitingGuests.stream().limit(MAX_WAITING_GUESTS).toList();
        }
    }

    public record ResumedSignIn(
            @Schema(description = "Null if there is no cookie, or its sign-in has ended.") @Nullable
            Tokens tokens,

            @Schema(
                    description =
                            "The guests who played in this browser until another player took their place. "
                                    + "Offer to merge each, and send the refresh token of one who is not wanted to `/auth/logout`.")
            List<Tokens> waitingGuests,

            @Schema(description = "Whether a banned guest was left out. Ask again later, in case the ban is lifted.")
            boolean moreGuests)
            implements HasTokens {}
}
