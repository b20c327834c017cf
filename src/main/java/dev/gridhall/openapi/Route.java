package dev.gridhall.openapi;

import dev.gridhall.account.Staff;
import dev.gridhall.account.security.SecurityConfiguration;
import dev.gridhall.game.GameRef;
import dev.gridhall.game.GameView;
import dev.gridhall.game.MoveReply;
import dev.gridhall.platform.retry.KeyedRequest;
import io.swagger.v3.oas.annotations.Operation;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.springframework.core.ResolvableType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.AntPathMatcher;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** An API operation, with the traits that can be inferred from its path and its controller method. */
record Route(String verb, String path, Method handler) {

    /** Finds a route's controller method. If there is one per media type, the one with {@code @Operation} wins. */
    static Route find(RequestMappingHandlerMapping mappings, String verb, String path) {
        return mappings.getHandlerMethods().entrySet().stream()
                .filter(entry -> entry.getKey().getPatternValues().contains(path)
                        && entry.getKey().getMethodsCondition().getMethods().contains(RequestMethod.valueOf(verb)))
                .map(entry -> new Route(verb, path, entry.getValue().getMethod()))
                .max(Comparator.comparing(route -> route.handler.isAnnotationPresent(Operation.class)))
                .orElseThrow();
    }

    boolean isPublic() {
        return path.startsWith(SecurityConfiguration.SIGN_IN_ROUTES);
    }

    boolean isOpenToStrangers() {
        return SecurityConfiguration.STRANGERS_ROUTES.stream()
                .anyMatch(pattern -> new AntPathMatcher().match(pattern, path));
    }

    boolean isAdmin() {
        return path.startsWith(Staff.ROUTES);
    }

    boolean takesKey() {
        return verb.equals("POST") && (takes(KeyedRequest.class) || takes(GameRef.class));
    }

    boolean readsGame() {
        return verb.equals("GET") && replies(GameView.class);
    }

    boolean takes(Class<?> type) {
        return List.of(handler.getParameterTypes()).contains(type);
    }

    boolean hasParameterWith(Class<? extends Annotation> annotation) {
        return Arrays.stream(handler.getParameters()).anyMatch(parameter -> parameter.isAnnotationPresent(annotation));
    }

    boolean hasPreview() {
        return Arrays.stream(handler.getParameters())
                .anyMatch(parameter -> parameter.getName().equals("preview"));
    }

    boolean isMove() {
        return replies(MoveReply.class);
    }

    /** Whether the route creates a resource: a POST returns ResponseEntity only to set a {@code Location} header. */
    boolean creates() {
        return verb.equals("POST") && handler.getReturnType() == ResponseEntity.class;
    }

    boolean replies(Class<?> type) {
        ResolvableType returned = ResolvableType.forMethodReturnType(handler);
        return type.isAssignableFrom(
                (returned.toClass() == ResponseEntity.class ? returned.getGeneric() : returned).toClass());
    }
}
