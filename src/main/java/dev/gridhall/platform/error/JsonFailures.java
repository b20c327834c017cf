package dev.gridhall.platform.error;

import dev.gridhall.platform.EnumNames;
import dev.gridhall.platform.Text;
import dev.gridhall.platform.id.TypedId;
import dev.gridhall.refusal.Fact;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Turns a JSON error into a refusal that names the field but never quotes the body, which may hold a password. */
public final class JsonFailures {

    private static final int LONGEST_NAME = 80;

    private static final Map<Class<?>, String> SCALARS = Map.of(
            String.class, "a string",
            Boolean.class, "true or false",
            Integer.class, "a whole number",
            Long.class, "a whole number",
            Double.class, "a number",
            UUID.class, "a UUID",
            Instant.class, "a time such as 2026-02-07T18:00:00Z",
            LocalDate.class, "a date such as 2026-02-07");

    private JsonFailures() {}

    public static Refusal explain(JacksonException failure) {
        String field = fieldOf(failure);
        String place = Objects.requireNonNullElse(field, "The body");
        if (failure.getCause() instanceof Refusal refusal) {
            return refusal.reworded(place + " " + refusal.detail() + ".").with(Fact.FIELD, field);
        }
        if (failure instanceof UnrecognizedPropertyException) {
            return unknownField(place);
        }
        if (failure instanceof StreamConstraintsException) {
            return Reason.MALFORMED_REQUEST.because(
                    "The JSON is nested too deeply, or has an overlong name or number.");
        }
        if (failure instanceof InputCoercionException) {
            return Reason.MALFORMED_REQUEST.because(place + " is out of range.").with(Fact.FIELD, field);
        }
        String message = String.valueOf(failure.getOriginalMessage());
        if (failure instanceof MismatchedInputException mismatch && !message.startsWith("Trailing token")) {
            return Reason.MALFORMED_REQUEST
                    .because(place + " must be " + describe(mismatch.getTargetType()) + ".")
                    .with(Fact.FIELD, field);
        }
        String fault = message.startsWith("Duplicate") ? "repeats a field" : "is not valid JSON";
        TokenStreamLocation at = failure.getLocation();
        return Reason.MALFORMED_REQUEST.because(
                at == null
                        ? "The body %s.".formatted(fault)
                        : "The body %s at line %d, column %d.".formatted(fault, at.getLineNr(), at.getColumnNr()));
    }

    public static Refusal unknownField(String field) {
        String shown = Text.cut(field, LONGEST_NAME);
        return Reason.INVALID_FIELD
                .because("This request has no field " + shown + ".")
                .inField(shown);
    }

    static String describe(@Nullable Class<?> declared) {
        Class<?> type = ClassUtils.resolvePrimitiveIfNecessary(declared == null ? Object.class : declared);
        if (type.isEnum()) {
            return "one of " + String.join(", ", EnumNames.all(type));
        }
        if (TypedId.class.isAssignableFrom(type)) {
            return describe(UUID.class);
        }
        if (Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return SCALARS.getOrDefault(type, "a JSON object");
    }

    private static @Nullable String fieldOf(JacksonException failure) {
        StringBuilder path = new StringBuilder();
        for (JacksonException.Reference step : failure.getPath()) {
            if (step.getPropertyName() == null) {
                path.append('[').append(step.getIndex()).append(']');
            } else {
                path.append(path.isEmpty() ? "" : ".").append(step.getPropertyName());
            }
        }
        return path.isEmpty() ? null : path.toString();
    }
}
