package dev.gridhall.openapi;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.models.media.JsonSchema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** What the validation and Swagger annotations on a declaration add to its schema. */
final class Constraints {

    private Constraints() {}

    static JsonSchema apply(AnnotatedElement declaration, JsonSchema schema) {
        find(declaration, Min.class).ifPresent(min -> schema.setMinimum(BigDecimal.valueOf(min.value())));
        find(declaration, Max.class).ifPresent(max -> schema.setMaximum(BigDecimal.valueOf(max.value())));
        find(declaration, Size.class).ifPresent(size -> limit(schema, size));
        find(declaration, Schema.class).ifPresent(given -> {
            List.of(given.allowableValues()).forEach(schema::addEnumItemObject);
            if (!given.format().isEmpty()) {
                schema.setFormat(given.format());
            }
        });
        if (schema.getEnum() == null) {
            find(declaration, Pattern.class).ifPresent(pattern -> schema.setPattern("^(" + pattern.regexp() + ")$"));
        }
        return schema;
    }

    static @Nullable String description(AnnotatedElement declaration) {
        return find(declaration, Schema.class)
                .map(Schema::description)
                .or(() -> find(declaration, ArraySchema.class)
                        .map(list -> list.arraySchema().description()))
                .or(() -> find(declaration, Parameter.class).map(Parameter::description))
                .filter(StringUtils::hasText)
                .orElse(null);
    }

    private static void limit(JsonSchema schema, Size size) {
        Integer min = size.min() == 0 ? null : size.min();
        Integer max = size.max() == Integer.MAX_VALUE ? null : size.max();
        if (schema.getItems() == null) {
            schema.minLength(min).maxLength(max);
        } else {
            schema.minItems(min).maxItems(max);
        }
    }

    private static <A extends Annotation> Optional<A> find(AnnotatedElement declaration, Class<A> type) {
        return Optional.ofNullable(declaration.getAnnotation(type));
    }
}
