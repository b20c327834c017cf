package dev.gridhall.platform.ratelimit;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gridhall.platform.EnumNames;
import dev.gridhall.platform.error.RetryLater;
import dev.gridhall.refusal.Reason;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

@Component
public class RateLimiter {

    /** Some 400 bytes each. Past this many, the buckets that are used least are forgotten. */
    private static final int MAX_BUCKETS = 20_000;

    private final Map<Budget, LoadingCache<Object, Bucket>> buckets = new EnumMap<>(Budget.class);

    RateLimiter(Environment environment) {
        Binder settings = Binder.get(environment);
        if (settings.bind("gridhall.rate-limit.enabled", Boolean.class).get()) {
            for (Budget budget : Budget.values()) {
                Rate rate = settings.bind("gridhall.rate-limit." + EnumNames.of(budget), Rate.class)
                        .get();
                buckets.put(
                        budget,
                        Caffeine.newBuilder()
                                .maximumSize(MAX_BUCKETS)
                                .expireAfterAccess(rate.per())
                                .executor(Runnable::run)
                                .build(spender -> rate.newBucket()));
            }
        }
    }

    public void spend(Budget budget, Object spender) {
        LoadingCache<Object, Bucket> spenders = buckets.get(budget);
        if (spenders == null) {
            return;
        }
        ConsumptionProbe probe = spenders.get(spender).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1;
            throw new RetryLater(
                    Reason.RATE_LIMITED,
                    "The rate limit on %s is reached. Try again in %d s.".formatted(EnumNames.of(budget), seconds),
                    seconds);
        }
    }

    /** For a route that must read the request before it knows whose budget to charge. */
    public void spendByAddress(Budget budget, String address) {
        spend(budget, RateLimitInterceptor.network(address));
    }

    public void refundByAddress(Budget budget, String address) {
        refund(budget, RateLimitInterceptor.network(address));
    }

    public void refund(Budget budget, Object spender) {
        LoadingCache<Object, Bucket> spenders = buckets.get(budget);
        if (spenders != null) {
            spenders.get(spender).addTokens(1);
        }
    }

    /** A burst of {@code count}, refilled evenly over {@code per}. */
    record Rate(int count, Duration per) {

        Rate {
            if (count < 1 || per.isNegative() || per.isZero()) {
                throw new IllegalArgumentException("A rate limit needs a positive count and period");
            }
        }

        Bucket newBucket() {
            return Bucket.builder()
                    .addLimit(limit -> limit.capacity(count).refillGreedy(count, per))
                    .build();
        }
    }
}
