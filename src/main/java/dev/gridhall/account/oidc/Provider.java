package dev.gridhall.account.oidc;

import dev.gridhall.account.oidc.CodeFlow.Authorization;
import dev.gridhall.account.oidc.CodeFlow.CodeExchange;
import dev.gridhall.platform.Text;
import dev.gridhall.platform.error.RetryLater;
import dev.gridhall.refusal.Reason;
import java.time.Clock;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.web.client.RestClientException;

/** One OpenID Connect provider. Its failures become {@code provider-unavailable}, and do not affect other providers. */
public final class Provider {

    /** Concurrent calls are capped well below the server's thread count, so a hung provider cannot block them all. */
    private static final int MAX_CALLS_AT_ONCE = 24;

    private static final int RETRY_SECONDS = 2;
    private static final int MAX_LOGGED_LENGTH = 600;
    private static final Logger log = LoggerFactory.getLogger(Provider.class);

    private final String id;
    private final ProviderSettings settings;
    private final Clock clock;
    private final Semaphore calls = new Semaphore(MAX_CALLS_AT_ONCE);
    private volatile @Nullable CodeFlow flow;

    Provider(String id, ProviderSettings settings, Clock clock) {
        this.id = id;
        this.settings = settings;
        this.clock = clock;
    }

    public String id() {
        return id;
    }

    public String name() {
        return settings.name().isBlank() ? id : settings.name();
    }

    public String issuer() {
        return settings.issuerUri();
    }

    /** Verifies an ID token, and returns its subject. */
    public String subjectOf(String idToken) {
        return call(known -> known.idTokens().subjectOf(idToken));
    }

    Authorization authorize(String redirectUri) {
        return call(known -> known.begin(redirectUri));
    }

    String exchange(CodeExchange exchange) {
        return call(known -> known.finish(exchange));
    }

    private <T> T call(Function<CodeFlow, T> action) {
        if (!calls.tryAcquire()) {
            throw unavailable();
        }
        try {
            return action.apply(discovered());
        } catch (RestClientException | JwtException | ProviderFault failure) {
            log.warn("The sign-in provider {} failed: {}", id, describe(failure));
            throw unavailable();
        } finally {
            calls.release();
        }
    }

    /** Runs discovery on first use, without a lock, or queued requests would each wait out a timeout in turn. */
    private CodeFlow discovered() {
        CodeFlow known = flow;
        if (known == null) {
            Discovery discovery = Discovery.fetch(issuer());
            known = new CodeFlow(settings, discovery, new IdTokens(settings, discovery.keys(), clock));
            flow = known;
        }
        return known;
    }

    /** Describes a failure for the log in one short line, since a provider's message may echo a caller's input. */
    private static String describe(RuntimeException failure) {
        String cause = failure instanceof ProviderFault
                ? String.valueOf(failure.getMessage())
                : NestedExceptionUtils.getMostSpecificCause(failure).toString();
        return Text.cut(cause.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]+", " "), MAX_LOGGED_LENGTH);
    }

    private RetryLater unavailable() {
        return new RetryLater(
                Reason.PROVIDER_UNAVAILABLE,
                "%s is not answering properly; the server's log says how. Try again, or sign in another way."
                        .formatted(name()),
                RETRY_SECONDS);
    }
}
