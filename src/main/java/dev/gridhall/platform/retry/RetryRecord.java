package dev.gridhall.platform.retry;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gridhall.platform.id.PlayerId;
import java.time.Instant;
import java.util.Arrays;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The stored outcome of a successful request with an idempotency key, from which a retry's reply is rebuilt.
 *
 * <p>An outcome is stored as the JSON of its Java record, and the next release may read it. Fields may be added to such
 * a record; renaming one needs a new {@link OutcomeFormat}.
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are never shared, and records are never compared.
record RetryRecord(
        PlayerId playerId, String key, byte[] fingerprint, OutcomeFormat format, byte[] outcome, Instant createdAt) {

    private static final JsonMapper JSON = JsonMapper.builder()
            .changeDefaultPropertyInclusion(fields -> fields.withValueInclusion(JsonInclude.Include.NON_NULL))
            .enable(DateTimeFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    static RetryRecord of(KeyedRequest keyed, String key, Object outcome, int maxPlainBytes, Instant now) {
        byte[] json = JSON.writeValueAsBytes(outcome);
        boolean deflate = json.length > maxPlainBytes;
        return new RetryRecord(
                keyed.playerId(),
                key,
                keyed.fingerprint(),
                deflate ? OutcomeFormat.DEFLATED : OutcomeFormat.PLAIN,
                deflate ? OutcomeFormat.deflate(json) : json,
                now);
    }

    RetryRecord withOutcome(byte[] whole) {
        return new RetryRecord(playerId, key, fingerprint, format, whole, createdAt);
    }

    boolean isOf(KeyedRequest keyed) {
        return Arrays.equals(fingerprint, keyed.fingerprint());
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // Java has no class literal for a generic type.
    <T> T read(Class<?> type, Class<?>... typeArguments) {
        return JSON.readValue(
                format.jsonOf(outcome), JSON.getTypeFactory().constructParametricType(type, typeArguments));
    }
}
