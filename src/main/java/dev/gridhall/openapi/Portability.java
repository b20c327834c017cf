package dev.gridhall.openapi;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.Parameter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says the same things in the ways that openapi-generator turns into working Kotlin, Dart and Swift. */
final class Portability {

    private Portability() {}

    static void mend(Operation operation) {
        if (operation.getParameters() != null) {
            operation.getParameters().forEach(Portability::takeDateAsText);
        }
        if (operation.getRequestBody() != null) {
            operation
                    .getRequestBody()
                    .setContent(generalFirst(operation.getRequestBody().getContent()));
        }
        operation.getResponses().values().forEach(reply -> reply.setContent(generalFirst(reply.getContent())));
    }

    /** Swift loses the elements' type in a list of named lists, so a tuple is written out where it is listed. */
    static void writeOutTuples(Schema<?> object, Schemas schemas) {
        if (object.getProperties() == null) {
            return;
        }
        for (Schema<?> field : object.getProperties().values()) {
            String element = field.getItems() == null ? null : field.getItems().get$ref();
            if (element != null && schemas.named(element).getPrefixItems() != null) {
                field.setItems(schemas.named(element));
            }
        }
    }

    /** Dart and Swift would send an instant, and east of Greenwich one of the day before. */
    private static void takeDateAsText(Parameter parameter) {
        if (parameter.getSchema() != null && "date".equals(parameter.getSchema().getFormat())) {
            parameter.setSchema(Shapes.of("string"));
            parameter.setDescription(
                    (Objects.toString(parameter.getDescription(), "") + " A date, as in `2030-01-31`.").strip());
        }
    }

    /** A generated method speaks only the first media type. Failing JSON, bytes can carry any of the others. */
    private static @Nullable Content generalFirst(@Nullable Content content) {
        if (content == null || content.containsKey(APPLICATION_JSON_VALUE)) {
            return content;
        }
        Content ordered = new Content();
        content.forEach((type, media) -> {
            if ("binary".equals(media.getSchema().getFormat())) {
                ordered.addMediaType(type, media);
            }
        });
        content.forEach(ordered::putIfAbsent);
        return ordered;
    }
}
