package dev.gridhall.openapi;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_OCTET_STREAM_VALUE;
import static org.springframework.http.MediaType.MULTIPART_FORM_DATA_VALUE;

import dev.gridhall.game.GameRef;
import dev.gridhall.platform.EnumNames;
import dev.gridhall.platform.Limits;
import dev.gridhall.platform.body.Uploaded;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.web.CsvReply;
import dev.gridhall.platform.web.Paging;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.http.HttpHeaders;

/** Corrects springdoc's description of a request, adding resolver-supplied parameters and streamed bodies. */
record Requests(Schemas schemas, Components components, Limits limits) {

    /** The body types of the JSON uploads, by controller method name. Any other upload is a puzzle file. */
    private static final Map<String, Class<?>> JSON_UPLOADS = Map.of(
            "importSavedGame", BrowserUploads.SavedGame.class,
            "importProfile", BrowserUploads.SavedProfile.class);

    void addTo(Operation operation, Route route) {
        if (route.takes(InputStream.class)) {
            operation.setRequestBody(new RequestBody().required(true).content(upload(route)));
        }
        if (operation.getRequestBody() != null) {
            Content content = operation.getRequestBody().getContent();
            content.values().forEach(media -> schemas.makeNullsOptional(media.getSchema()));
            if (content.containsKey("text/csv")) {
                putCsvSecond(operation, content);
            }
        }
        if (operation.getParameters() != null) {
            operation.getParameters().forEach(Requests::correct);
        }
        fromResolvers(route).forEach(operation::addParametersItem);
    }

    /** Lists JSON first on a route that also takes CSV, because Swagger UI preselects the first media type. */
    private static void putCsvSecond(Operation operation, Content merged) {
        Content jsonFirst = new Content().addMediaType(APPLICATION_JSON_VALUE, merged.get(APPLICATION_JSON_VALUE));
        merged.forEach(jsonFirst::putIfAbsent);
        operation.getRequestBody().setContent(jsonFirst);
        jsonFirst.addMediaType(Uploaded.WORKBOOK, new MediaType().schema(Shapes.binary()));
        for (Parameter option : operation.getParameters()) {
            if (!option.getName().equals("preview")) {
                option.setDescription(("Only with a file. " + Objects.toString(option.getDescription(), "")).strip());
            }
        }
    }

    /** Corrects a parameter's schema: a query cannot hold a null, and springdoc gives enum defaults in upper case. */
    private static void correct(Parameter parameter) {
        Schema<?> schema = parameter.getSchema().description(null);
        Shapes.correctConstraints(schema);
        if (schema.getTypes() != null) {
            schema.getTypes().remove("null");
        }
        if (schema.getDefault() instanceof Enum<?> constant) {
            schema.setDefault(EnumNames.of(constant));
        }
        if (parameter.getName().equals("game")) {
            parameter.setSchema(Shapes.ref("GameName"));
        }
    }

    private List<Parameter> fromResolvers(Route route) {
        List<Parameter> parameters = new ArrayList<>();
        if (route.takes(GameRef.class)) {
            parameters.add(shared("GameId", "path", "id", "The game's `id`.", Shapes.of("string", "uuid")));
        }
        if (route.takes(Paging.class)) {
            parameters.addAll(paging());
        }
        if (route.takes(CsvReply.class)) {
            parameters.add(shared(
                    "CsvDelimiter",
                    "query",
                    CsvReply.DELIMITER,
                    "For CSV. Excel expects semicolons where the decimal mark is a comma, as in Russian; `comma` by default.",
                    Shapes.strings(
                            CsvReply.DELIMITERS.keySet().stream().sorted().toList())));
        }
        if (route.isMove()) {
            parameters.add(header(
                    HttpHeaders.IF_MATCH,
                    "The game's last `ETag` or `version`. The move is refused if the game has moved on since."));
        }
        if (route.readsGame()) {
            parameters.add(header(
                    HttpHeaders.IF_NONE_MATCH,
                    "The game's last `ETag`. The reply is a 304 if no move has been made since."));
        }
        if (route.takesKey()) {
            parameters.add(header(
                    KeyedRequest.KEY,
                    "A new UUID for each request. A retry with the same key gets the first reply, and acts once."));
        }
        return parameters;
    }

    private Content upload(Route route) {
        Class<?> shape = JSON_UPLOADS.get(route.handler().getName());
        Content content = shape == null
                ? Shapes.content("application/x-ipuz", Shapes.of("string"))
                        .addMediaType(APPLICATION_OCTET_STREAM_VALUE, new MediaType().schema(Shapes.binary()))
                : Shapes.content(APPLICATION_JSON_VALUE, schemas.of(shape));
        JsonSchema form = Shapes.of("object");
        Shapes.require(form, "file", Shapes.binary());
        // The oneOf makes generators treat the form as a plain object, not import a class that they never generate.
        form.addOneOfItem(Shapes.of("object"));
        return content.addMediaType(MULTIPART_FORM_DATA_VALUE, new MediaType().schema(form));
    }

    private List<Parameter> paging() {
        JsonSchema size = Shapes.of("integer", "int32");
        size.minimum(BigDecimal.ONE).maximum(BigDecimal.valueOf(limits.pageSize()));
        size.setDefault(Math.min(Paging.DEFAULT_LIMIT, limits.pageSize()));
        return List.of(
                shared("Limit", "query", "limit", "The most items on a page.", size),
                shared("Cursor", "query", "cursor", "The `nextCursor` of the page before.", Shapes.of("string")));
    }

    private Parameter header(String name, String description) {
        return shared(name.replace("-", ""), "header", name, description, Shapes.of("string"));
    }

    /** Defines a parameter among the document's components, and returns a reference to it. */
    private Parameter shared(String key, String place, String name, String description, JsonSchema schema) {
        components.addParameters(
                key,
                new Parameter().in(place).name(name).description(description).schema(schema));
        return new Parameter().$ref(key);
    }
}
