package dev.gridhall.account.security;

import dev.gridhall.account.Role;
import dev.gridhall.account.Staff;
import dev.gridhall.account.tokens.AccessTokens;
import dev.gridhall.platform.Secrets;
import dev.gridhall.platform.error.Problems;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.web.RequestIdFilter;
import dev.gridhall.refusal.Reason;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.security.autoconfigure.actuate.web.servlet.EndpointRequest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authorization.AuthenticatedAuthorizationManager;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.authorization.AuthorizationManager;
import org.springframework.security.authorization.SingleResultAuthorizationManager;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.annotation.web.configurers.HeadersConfigurer.FrameOptionsConfig;
import org.springframework.security.config.observation.SecurityObservationSettings;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.server.resource.web.BearerTokenResolver;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.access.AccessDeniedHandler;
import org.springframework.security.web.access.intercept.RequestAuthorizationContext;
import org.springframework.security.web.context.RequestAttributeSecurityContextRepository;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.util.StringUtils;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsConfigurationSource;
import org.springframework.web.cors.CorsUtils;

@Configuration(proxyBeanMethods = false)
public class SecurityConfiguration {

    public static final String SIGN_IN_ROUTES = "/api/v1/auth/";

    /** The routes that answer a caller with no token, unless the server's sign-ups are closed. */
    public static final List<String> STRANGERS_ROUTES = List.of("/api/v1/leaderboards/*", "/api/v1/crosswords/*/title");

    private static final String ADMIN_ROUTES = Staff.ROUTES + "/";
    private static final String[] EDITORS_ROUTES = Stream.of("me", "dailies/**", "reports/**", "clues/**")
            .map(ADMIN_ROUTES::concat)
            .toArray(String[]::new);
    private static final Set<String> UPGRADING_ROUTES = Set.of(SIGN_IN_ROUTES + "register", SIGN_IN_ROUTES + "oidc");
    private static final String POLICY_HEADER = "Content-Security-Policy";
    private static final String STRICT_POLICY =
            "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
    private static final String SWAGGER_UI_POLICY =
            STRICT_POLICY + "; style-src 'self' 'unsafe-inline'; img-src 'self' data:";

    @Bean
    @Order(1)
    SecurityFilterChain api(
            HttpSecurity http,
            AccessTokens accessTokens,
            StaffTokens staffTokens,
            Problems problems,
            Environment environment,
            @Value("${gridhall.sign-ups.enabled}") boolean signUpsEnabled) {
        AuthenticationEntryPoint refuse =
                (request, response, failure) -> problems.write(explain(failure), request, response);
        AccessDeniedHandler forbid = (request, response, failure) -> problems.write(
                Reason.FORBIDDEN.because("This needs gridhall.admin.token, or a role that the caller lacks."),
                request,
                response);
        return stateless(http)
                .securityMatcher("/api/**")
                .cors(cors -> cors.configurationSource(allowing(environment)))
                .authorizeHttpRequests(routes -> routes.requestMatchers(SIGN_IN_ROUTES + "**")
                        .permitAll()
                        .requestMatchers(STRANGERS_ROUTES.toArray(String[]::new))
                        .access(
                                signUpsEnabled
                                        ? SingleResultAuthorizationManager.permitAll()
                                        : AuthenticatedAuthorizationManager.authenticated())
                        .requestMatchers(EDITORS_ROUTES)
                        .hasAnyAuthority(Role.OPERATOR.name(), Role.EDITOR.name())
                        .requestMatchers(ADMIN_ROUTES + "**")
                        .hasAuthority(Role.OPERATOR.name())
                        .anyRequest()
                        .authenticated())
                .oauth2ResourceServer(server -> server.authenticationManagerResolver(
                                request -> isAdmin(request) ? staffTokens.from(request.getRemoteAddr()) : accessTokens)
                        .bearerTokenResolver(bearerTokens())
                        .authenticationEntryPoint(refuse))
                .exceptionHandling(
                        failures -> failures.authenticationEntryPoint(refuse).accessDeniedHandler(forbid))
                .build();
    }

    /** Secures the non-API routes: pages, docs and health are public, and metrics always need the metrics token. */
    @Bean
    @Order(2)
    SecurityFilterChain site(
            HttpSecurity http, Problems problems, @Value("${gridhall.metrics.token}") String metricsToken) {
        AuthorizationManager<RequestAuthorizationContext> operator = (authentication, context) -> {
            String sent = String.valueOf(context.getRequest().getHeader(HttpHeaders.AUTHORIZATION));
            return new AuthorizationDecision(!metricsToken.isBlank() && Secrets.equal("Bearer " + metricsToken, sent));
        };
        return stateless(http)
                .authorizeHttpRequests(routes -> routes.requestMatchers(
                                EndpointRequest.toAnyEndpoint().excluding("health"))
                        .access(operator)
                        .anyRequest()
                        .permitAll())
                .exceptionHandling(
                        failures -> failures.authenticationEntryPoint((request, response, failure) -> problems.write(
                                Reason.UNAUTHENTICATED.because(
                                        "This needs gridhall.metrics.token as its bearer token."),
                                request,
                                response)))
                .build();
    }

    @Bean
    PasswordEncoder passwordEncoder() {
        return PasswordEncoderFactories.createDelegatingPasswordEncoder();
    }

    /** Turns off per-filter security metrics, which took a tenth of a move's time. Whole requests are still timed. */
    @Bean
    SecurityObservationSettings securityObservations() {
        return SecurityObservationSettings.noObservations();
    }

    @Bean
    RequestRejectedHandler rejectedRequests(Problems problems) {
        return (request, response, failure) -> problems.write(failure, request, response);
    }

    /** Requests are authorized by bearer tokens, so neither HTTP sessions nor CSRF protection are needed. */
    private static HttpSecurity stateless(HttpSecurity http) {
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .securityContext(
                        context -> context.securityContextRepository(new RequestAttributeSecurityContextRepository()))
                .servletApi(AbstractHttpConfigurer::disable)
                .headers(headers -> headers.referrerPolicy(Customizer.withDefaults())
                        // A publisher may serve Gridhall under a path, and its other hosts need not have HTTPS.
                        .httpStrictTransportSecurity(hsts -> hsts.includeSubDomains(false))
                        .frameOptions(FrameOptionsConfig::disable)
                        .addHeaderWriter(SecurityConfiguration::writeContentPolicy));
    }

    /** A route that has set a policy of its own, as the embed does, has also said who may frame it. */
    private static void writeContentPolicy(HttpServletRequest request, HttpServletResponse response) {
        if (!response.containsHeader(POLICY_HEADER)) {
            boolean swaggerUi = request.getServletPath().startsWith("/swagger-ui/");
            response.setHeader(POLICY_HEADER, swaggerUi ? SWAGGER_UI_POLICY : STRICT_POLICY);
            response.setHeader("X-Frame-Options", "DENY");
        }
    }

    /**
     * The sign-in routes ignore the bearer token, so that a client with an expired one can refresh. Registration and
     * OIDC do read it, because ignoring a guest's expired token there would create a second player.
     */
    private static BearerTokenResolver bearerTokens() {
        return request -> {
            String path = request.getServletPath();
            return path.startsWith(SIGN_IN_ROUTES) && !UPGRADING_ROUTES.contains(path) ? null : tokenOf(request);
        };
    }

    /** Spring's resolver would run a slow pattern over the token, and refuse characters that an admin token may hold. */
    private static @Nullable String tokenOf(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        // A header with the scheme and no token is returned whole, so that it is refused and not ignored.
        return StringUtils.startsWithIgnoreCase(header, "Bearer")
                ? header.substring(header.indexOf(' ') + 1).strip()
                : null;
    }

    private static RuntimeException explain(AuthenticationException failure) {
        if (failure instanceof StaffTokens.Unchecked && failure.getCause() instanceof DataAccessException cause) {
            return cause;
        }
        return Reason.UNAUTHENTICATED.because(
                failure instanceof OAuth2AuthenticationException
                        ? String.valueOf(failure.getMessage())
                        : "Send an access token as Authorization: Bearer. POST /api/v1/auth/guest gives one.");
    }

    private static boolean isAdmin(HttpServletRequest request) {
        return (request.getServletPath() + "/").startsWith(ADMIN_ROUTES);
    }

    private static CorsConfigurationSource allowing(Environment environment) {
        CorsConfiguration cors = new CorsConfiguration();
        // The origins are bound, not injected, so that a YAML list works as well as a comma-separated one.
        cors.setAllowedOriginPatterns(Binder.get(environment)
                .bind("gridhall.cors.allowed-origins", Bindable.listOf(String.class))
                .orElse(List.of()));
        cors.setAllowedMethods(List.of("GET", "POST", "PUT", "PATCH", "DELETE"));
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(List.of(
                HttpHeaders.ETAG,
                HttpHeaders.LOCATION,
                HttpHeaders.RETRY_AFTER,
                HttpHeaders.WWW_AUTHENTICATE,
                HttpHeaders.CONTENT_DISPOSITION,
                RequestIdFilter.HEADER,
                KeyedRequest.REPLAYED));
        cors.setMaxAge(Duration.ofHours(2));
        // Behind a proxy the server's own pages look cross-origin. So an unlisted origin is not refused but gets no
        // CORS headers, and the browser then keeps a truly foreign page from sending a token or reading a reply.
        return request ->
                CorsUtils.isPreFlightRequest(request) || cors.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) != null
                        ? cors
                        : null;
    }
}
