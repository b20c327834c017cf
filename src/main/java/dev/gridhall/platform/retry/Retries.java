package dev.gridhall.platform.retry;

import dev.gridhall.platform.database.DatabaseDefaults;
import dev.gridhall.platform.database.Insert;
import dev.gridhall.platform.database.Writes;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.core.env.Environment;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Makes a request with an idempotency key take effect once, however often it is sent.
 *
 * <p>The request's operation must commit its change together with its {@link #record}. Concurrent duplicates all run
 * the operation, but the unique key lets only one of them commit. The others fail, on the key or on what the winner
 * changed, and are given the winner's outcome. A refusal changes and stores nothing, so its key can be used again.
 */
@Service
public class Retries {
    private final RetryRecords records;
    private final Writes writes;
    private final TransactionTemplate transaction;
    private final Clock clock;

    /** On PostgreSQL, deflating an ordinary move would lower the rate. On H2, it is what keeps the file small. */
    private final int maxPlainBytes;

    Retries(
            RetryRecords records,
            Writes writes,
            TransactionTemplate transaction,
            Clock clock,
            Environment environment) {
        this.records = records;
        this.writes = writes;
        this.transaction = transaction;
        this.clock = clock;
        this.maxPlainBytes = DatabaseDefaults.isPostgres(environment) ? 850 : 0;
    }

    /** Runs an operation once per idempotency key, looking the key up first. Use it when running twice is expensive. */
    public <T> T once(KeyedRequest keyed, Supplier<T> work, Class<?> outcomeType, Class<?>... typeArguments) {
        return this.<T>replay(keyed, outcomeType, typeArguments)
                .orElseGet(() -> onceOptimistically(keyed, work, outcomeType, typeArguments));
    }

    /**
     * Creates a resource at most once for an idempotency key, and returns its id.
     *
     * @param prepare runs outside any transaction, and returns a supplier that saves the resource inside one
     */
    public UUID createOnce(KeyedRequest keyed, Supplier<Supplier<UUID>> prepare) {
        Supplier<UUID> work = () -> {
            Supplier<UUID> save = prepare.get();
            return transaction.execute(status -> {
                UUID id = save.get();
                writes.insert(record(keyed, id));
                return id;
            });
        };
        return once(keyed, work, UUID.class);
    }

    /** Runs an operation and looks its idempotency key up only if it fails, which saves most requests a query. */
    public <T> T onceOptimistically(
            KeyedRequest keyed, Supplier<T> work, Class<?> outcomeType, Class<?>... typeArguments) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            return this.<T>replay(keyed, outcomeType, typeArguments).orElseThrow(() -> refusal);
        } catch (DuplicateKeyException keyTaken) {
            // With nothing to replay, an expired record held the key. The lookup has deleted it, so run again.
            return this.<T>replay(keyed, outcomeType, typeArguments).orElseGet(work);
        }
    }

    /** Returns the idempotency record that an operation must insert in its transaction, or none if there is no key. */
    public List<Insert> record(KeyedRequest keyed, Object outcome) {
        String key = keyed.key();
        return key == null
                ? List.of()
                : RetryRecords.insertsOf(RetryRecord.of(keyed, key, outcome, maxPlainBytes, clock.instant()));
    }

    /** Whether the same request, with the same idempotency key, has already succeeded. */
    public boolean isRepeat(KeyedRequest keyed) {
        return findRecord(keyed).filter(record -> record.isOf(keyed)).isPresent();
    }

    private <T> Optional<T> replay(KeyedRequest keyed, Class<?> outcomeType, Class<?>... typeArguments) {
        return findRecord(keyed).map(record -> {
            if (!record.isOf(keyed)) {
                throw Reason.IDEMPOTENCY_KEY_REUSED.because(
                        "This Idempotency-Key was used with another route or body. Give each new request a new key.");
            }
            keyed.markReplayed();

            return record.read(outcomeType, typeArguments);
        });
    }

    private Optional<RetryRecord> findRecord(KeyedRequest keyed) {
        return Optional.ofNullable(keyed.key()).flatMap(key -> records.find(keyed.playerId(), key));
    }
}
