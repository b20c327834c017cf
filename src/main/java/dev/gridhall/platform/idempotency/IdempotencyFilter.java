package dev.gridhall.platform.idempotency;

import dev.gridhall.platform.Secrets;
import dev.gridhall.platform.error.Problems;
import dev.gridhall.platform.web.BodyLimitFilter;
import dev.gridhall.platform.web.Callers;
import dev.gridhall.refusal.Reason;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;

/**
 * Runs a request that has an {@code Idempotency-Key} in one transaction with the storing of its reply, so that either
 * both are saved or neither is.
 *
 * <p>Copies that arrive together all act, but the key's primary key lets only one commit. The others fail, on that key
 * or on the game that the winner changed, roll back, and then find the winner's reply. Refusals are not stored: they
 * changed nothing, so their key stays free.
 */
@Component
@Order(BodyLimitFilter.ORDER + 1)
public class IdempotencyFilter extends OncePerRequestFilter {

    public static final String KEY = "Idempotency-Key";
    public static final String REPLAYED = "Idempotent-Replayed";

    private static final Pattern WELL_FORMED = Pattern.compile("[ -~]{1,255}");

    private final StoredReplies replies;
    private final PlatformTransactionManager transactions;
    private final Problems problems;

    IdempotencyFilter(StoredReplies replies, PlatformTransactionManager transactions, Problems problems) {
        this.replies = replies;
        this.transactions = transactions;
        this.problems = problems;
    }

    /** Replies of the sign-in routes hold tokens, which are never stored. */
    public static boolean appliesTo(String method, String path) {
        return method.equals("POST") && !path.contains("/api/v1/auth/");
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getHeader(KEY) == null
                || !appliesTo(request.getMethod(), request.getServletPath())
                || Callers.current().isEmpty();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        ContentCachingResponseWrapper held = new ContentCachingResponseWrapper(response);
        try {
            Attempt attempt = new Attempt(Callers.current().orElseThrow(), keyOf(request), fingerprint(request));
            if (!replay(attempt, held) && !act(attempt, request, held, chain)) {
                replay(attempt, held);
            }
        } catch (RuntimeException failure) {
            forgetReply(held);
            problems.write(failure, request, held);
        }
        held.copyBodyToResponse();
    }

    /** Whether the request succeeded and was committed. */
    private boolean act(
            Attempt attempt, HttpServletRequest request, ContentCachingResponseWrapper held, FilterChain chain)
            throws ServletException, IOException {
        TransactionStatus transaction = transactions.getTransaction(TransactionDefinition.withDefaults());
        try {
            chain.doFilter(request, held);
            if (held.getStatus() >= HttpServletResponse.SC_BAD_REQUEST) {
                return false;
            }
            replies.add(attempt.playerId, attempt.key, StoredReply.of(attempt.fingerprint, held));
            transactions.commit(transaction);
            return true;
        } catch (DuplicateKeyException lostTheRace) {
            forgetReply(held);
            problems.write(Reason.CONFLICT.because("This key is in use; send the request again."), request, held);
            return false;
        } finally {
            if (!transaction.isCompleted()) {
                transactions.rollback(transaction);
            }
        }
    }

    /** Whether the key had a reply, which has now replaced any other. */
    private boolean replay(Attempt attempt, ContentCachingResponseWrapper held) throws IOException {
        Optional<StoredReply> first = replies.find(attempt.playerId, attempt.key);
        if (first.isEmpty()) {
            return false;
        }
        if (!Arrays.equals(first.get().fingerprint(), attempt.fingerprint)) {
            throw Reason.IDEMPOTENCY_KEY_REUSED.because(
                    "This Idempotency-Key was used with another route or body. Give each new request a new key.");
        }
        forgetReply(held);
        first.get().writeTo(held);
        held.setHeader(REPLAYED, "true");
        return true;
    }

    /** Not {@code reset()}, which would also drop the CORS and request id headers. */
    private static void forgetReply(ContentCachingResponseWrapper held) {
        held.resetBuffer();
        HttpServletResponse response = (HttpServletResponse) held.getResponse();
        response.setHeader(HttpHeaders.LOCATION, null);
        response.setHeader(HttpHeaders.ETAG, null);
    }

    private static String keyOf(HttpServletRequest request) {
        String key = request.getHeader(KEY);
        if (!WELL_FORMED.matcher(key).matches()) {
            throw Reason.MALFORMED_REQUEST.because(
                    KEY + " must be 1 to 255 printable ASCII characters; a UUID is best.");
        }
        return key;
    }

    private static byte[] fingerprint(HttpServletRequest request) throws IOException {
        MessageDigest digest = Secrets.sha256();
        digest.update(
                (request.getRequestURI() + '?' + request.getQueryString() + '\n').getBytes(StandardCharsets.UTF_8));
        return digest.digest(request.getInputStream().readAllBytes());
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    private record Attempt(UUID playerId, String key, byte[] fingerprint) {}
}
