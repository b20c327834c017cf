package dev.gridhall.openapi;

import dev.gridhall.challenge.ChallengeKind;
import dev.gridhall.game.GameRef;
import dev.gridhall.game.GameType;
import dev.gridhall.platform.EnumNames;
import dev.gridhall.platform.Limits;
import dev.gridhall.platform.error.Problem;
import dev.gridhall.platform.events.EventStream;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.platform.web.CsvReply;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.Paths;
import io.swagger.v3.oas.models.responses.ApiResponses;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Completes the OpenAPI document that springdoc generates, adding shared parameters, replies, errors and examples. */
@Component
class ApiDocument implements OpenApiCustomizer {

    static {
        SpringDocUtils.getConfig()
                .replaceWithClass(PlayerId.class, UUID.class)
                .replaceWithClass(GameId.class, UUID.class)
                .addRequestWrapperToIgnore(
                        KeyedRequest.class, GameRef.class, Paging.class, EventStream.class, CsvReply.class);
    }

    private final RequestMappingHandlerMapping mappings;
    private final List<GameType<?, ?>> games;
    private final List<ChallengeKind<?>> challengeKinds;
    private final Limits limits;

    ApiDocument(
            @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping mappings,
            List<GameType<?, ?>> games,
            List<ChallengeKind<?>> challengeKinds,
            Limits limits) {
        this.mappings = mappings;
        this.games = games.stream().sorted(Comparator.comparing(GameType::name)).toList();
        this.challengeKinds = challengeKinds.stream()
                .sorted(Comparator.comparing(ChallengeKind::game))
                .toList();
        this.limits = limits;
    }

    @Override
    public void customise(OpenAPI document) {
        Components components = document.getComponents();
        Schemas schemas = new Schemas(components);
        Requests requests = new Requests(schemas, components, limits);
        Replies replies = new Replies(components, new EventSchemas(schemas, document.getPaths()));
        Refusals refusals = new Refusals(schemas.of(Problem.class), components);
        Examples examples = Examples.load();

        document.getPaths()
                .forEach((path, item) -> item.readOperationsMap().forEach((method, operation) -> {
                    Route route = Route.find(mappings, method.name(), path);
                    ApiResponses responses = new ApiResponses();
                    responses.putAll(replies.of(route, operation.getResponses()));
                    responses.putAll(refusals.of(route));
                    requests.addTo(operation, route);
                    operation.responses(responses).security(security(route));
                    examples.addTo(operation);
                    Portability.mend(operation);
                }));

        schemas.addGames(games);
        schemas.addChallengeOptions(challengeKinds);
        schemas.define(
                "ErrorCode",
                Shapes.strings(EnumNames.all(Reason.class)).description("The values of a problem's `code` so far."));
        components.getSchemas().values().forEach(schema -> Portability.mend(schema, schemas));
        components.setSchemas(new TreeMap<>(components.getSchemas()));
        components.setParameters(new TreeMap<>(components.getParameters()));
        components.setHeaders(new TreeMap<>(components.getHeaders()));
        components.setResponses(new TreeMap<>(components.getResponses()));
        document.setPaths(inOrderOfPlay(document.getPaths(), examples));
    }

    /** Returns a route's security requirements, or null if it uses the document's default, a bearer token. */
    private static @Nullable List<SecurityRequirement> security(Route route) {
        if (!route.isPublic() && !route.isOpenToStrangers()) {
            return null;
        }
        return route.hasParameterWith(Caller.class)
                ? List.of(new SecurityRequirement(), new SecurityRequirement().addList(DocumentIntroduction.BEARER))
                : List.of();
    }

    private static Paths inOrderOfPlay(Paths paths, Examples examples) {
        Comparator<PathItem> byFirstCall = Comparator.comparing(item -> item.readOperations().stream()
                .mapToInt(examples::position)
                .min()
                .orElseThrow());
        Paths ordered = new Paths();
        paths.entrySet().stream()
                .sorted(Map.Entry.<String, PathItem>comparingByValue(byFirstCall)
                        .thenComparing(Map.Entry.comparingByKey()))
                .forEach(path -> ordered.addPathItem(path.getKey(), path.getValue()));
        return ordered;
    }
}
