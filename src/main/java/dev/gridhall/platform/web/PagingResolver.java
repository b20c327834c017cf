package dev.gridhall.platform.web;

import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Reason;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

final class PagingResolver implements HandlerMethodArgumentResolver {

    private final int maxLimit;

    PagingResolver(int maxLimit) {
        this.maxLimit = maxLimit;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Paging.class;
    }

    @Override
    public Paging resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        String cursor = request.getParameter("cursor");
        return new Paging(
                limit(request.getParameter("limit")),
                cursor == null || cursor.isEmpty() ? null : Cursor.decode(cursor));
    }

    private int limit(@Nullable String text) {
        if (text == null) {
            return Math.min(Paging.DEFAULT_LIMIT, maxLimit);
        }
        int limit = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (limit < 1 || limit > maxLimit) {
            throw Reason.INVALID_FIELD
                    .because("limit must be a whole number from 1 to %d.".formatted(maxLimit))
                    .breaking(BrokenRule.RANGE)
                    .inField("limit")
                    .between(1, maxLimit);
        }
        return limit;
    }
}
