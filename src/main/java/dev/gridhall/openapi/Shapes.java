package dev.gridhall.openapi;

import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import java.util.List;

/** Small pieces of JSON Schema. */
final class Shapes {

    private Shapes() {}

    static JsonSchema of(String type) {
        JsonSchema schema = new JsonSchema();
        schema.addType(type);
        return schema;
    }

    static JsonSchema of(String type, String format) {
        JsonSchema schema = of(type);
        schema.setFormat(format);
        return schema;
    }

    static JsonSchema ref(String name) {
        JsonSchema schema = new JsonSchema();
        schema.set$ref(Components.COMPONENTS_SCHEMAS_REF + name);
        return schema;
    }

    static JsonSchema strings(List<String> values) {
        JsonSchema schema = of("string");
        values.forEach(schema::addEnumItemObject);
        return schema;
    }

    static JsonSchema binary() {
        return of("string", "binary");
    }

    static JsonSchema orNull(JsonSchema schema) {
        if (schema.get$ref() != null) {
            JsonSchema either = new JsonSchema();
            either.addOneOfItem(schema).addOneOfItem(of("null"));
            return either;
        }
        schema.addType("null");
        if (schema.getEnum() != null) {
            schema.addEnumItemObject(null);
        }
        return schema;
    }

    static void require(JsonSchema object, String name, JsonSchema property) {
        object.addProperty(name, property).addRequiredItem(name);
    }

    static Content content(String mediaType, JsonSchema schema) {
        return new Content().addMediaType(mediaType, new MediaType().schema(schema));
    }
}
