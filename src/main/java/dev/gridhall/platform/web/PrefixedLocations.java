package dev.gridhall.platform.web;

import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;

/** Puts the server's path prefix, if it has one, before the {@code Location} that a controller gives. */
@ControllerAdvice
class PrefixedLocations implements ResponseBodyAdvice<Object> {

    @Override
    public boolean supports(MethodParameter returnType, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter returnType,
            MediaType mediaType,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        String location = response.getHeaders().getFirst(HttpHeaders.LOCATION);
        if (location != null && location.startsWith("/api/")) {
            String prefix =
                    ((ServletServerHttpRequest) request).getServletRequest().getContextPath();
            response.getHeaders().set(HttpHeaders.LOCATION, prefix + location);
        }
        return body;
    }
}
