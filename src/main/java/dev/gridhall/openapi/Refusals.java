package dev.gridhall.openapi;

import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;

import dev.gridhall.game.GameRef;
import dev.gridhall.platform.error.Problem;
import dev.gridhall.platform.error.Refuses;
import dev.gridhall.platform.events.EventStream;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.RequestBody;

/** Describes a route's errors: its own, from {@link Refuses}, and those that it shares with routes of its kind. */
record Refusals(Schema<?> problemReference, Components components) {

    private static final Set<Reason> OF_EVERY_ROUTE = Set.of(
            Reason.MALFORMED_REQUEST,
            Reason.TOO_LARGE,
            Reason.UNSUPPORTED_MEDIA_TYPE,
            Reason.RATE_LIMITED,
            Reason.INTERNAL_ERROR,
            Reason.DATABASE_UNAVAILABLE);

    Map<String, ApiResponse> of(Route route) {
        Set<Reason> shared = sharedBy(route);
        Set<Reason> all = EnumSet.copyOf(shared);
        Refuses own = route.handler().getAnnotation(Refuses.class);
        if (own != null) {
            all.addAll(List.of(own.value()));
        }
        Map<String, ApiResponse> byStatus = new TreeMap<>();
        all.stream()
                .collect(Collectors.groupingBy(Reason::status))
                .forEach((status, reasons) -> byStatus.put(
                        status.toString(), shared.containsAll(reasons) ? reference(reasons) : response(reasons)));
        return byStatus;
    }

    private static Set<Reason> sharedBy(Route route) {
        Set<Reason> reasons = EnumSet.copyOf(OF_EVERY_ROUTE);
        if (!route.isPublic()) {
            reasons.add(Reason.UNAUTHENTICATED);
        }
        if (route.isAdmin()) {
            reasons.add(Reason.FORBIDDEN);
        }
        if (!route.verb().equals("GET")) {
            reasons.addAll(List.of(Reason.CONFLICT, Reason.REQUEST_TIMEOUT));
        }
        if (route.takes(Paging.class) || route.takes(InputStream.class) || route.hasParameterWith(RequestBody.class)) {
            reasons.add(Reason.INVALID_FIELD);
        }
        if (route.takes(GameRef.class)) {
            reasons.add(Reason.NOT_FOUND);
        }
        if (route.isMove()) {
            reasons.addAll(List.of(Reason.GAME_ENDED, Reason.STALE_VERSION));
        }
        if (route.takes(EventStream.class)) {
            reasons.add(Reason.TOO_MANY_STREAMS);
        }
        if (route.takesKey()) {
            reasons.add(Reason.IDEMPOTENCY_KEY_REUSED);
        }

        return reasons;
    }

    private ApiResponse reference(List<Reason> reasons) {
        String name = reasons.stream().map(Reason::code).collect(Collectors.joining("-or-"));
        components.addResponses(name, response(reasons));
        return new ApiResponse().$ref(name);
    }

    private ApiResponse response(List<Reason> reasons) {
        JsonSchema problem = Shapes.of("object");
        problem.addProperty(
                "code", Shapes.strings(reasons.stream().map(Reason::code).toList()));
        // With allOf, generators would make a class with a closed enum for each route and status.
        problem.addOneOfItem(problemReference);
        // Without an example, Swagger UI would show the first of all codes under every status.
        Problem example =
                Problem.of(reasons.get(reasons.size() - 1).because("<the cause>"), "<the path>", "<requestId>");
        MediaType body = new MediaType().schema(problem).example(example);

        ApiResponse response = new ApiResponse()
                .description(reasons.stream()
                        .map(reason -> "- `%s`: %s.".formatted(reason.code(), reason.meaning()))
                        .collect(Collectors.joining("\n")))
                .content(new Content().addMediaType(APPLICATION_PROBLEM_JSON_VALUE, body));
        if (reasons.contains(Reason.RATE_LIMITED) || reasons.contains(Reason.DATABASE_UNAVAILABLE)) {
            response.addHeaderObject(
                    HttpHeaders.RETRY_AFTER,
                    new Header().description("Seconds to wait.").required(true).schema(Shapes.of("integer")));
        }
        return response;
    }
}
