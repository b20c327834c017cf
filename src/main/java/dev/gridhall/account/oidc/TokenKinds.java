package dev.gridhall.account.oidc;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.springframework.security.oauth2.jwt.Jwt;

/**
 * Distinguishes an ID token from the other tokens that a provider signs with the same key. No standard claim marks an
 * ID token, so this class looks for the signs of access, refresh and logout tokens.
 */
final class TokenKinds {

    /** The values of Keycloak's typ claim that mark other kinds of token. An ID token has "ID". */
    private static final Set<String> OTHER_KEYCLOAK_TYPES = Set.of("bearer", "dpop", "refresh", "offline", "logout");

    /** Claims that rule out an ID token: Entra's three for access tokens, Auth0's gty, and a logout token's events. */
    private static final List<String> FOREIGN_CLAIMS = List.of("scp", "azpacr", "appidacr", "gty", "events");

    private TokenKinds() {}

    static boolean isIdToken(Jwt token) {
        String keycloakType = String.valueOf(token.getClaimAsString("typ")).toLowerCase(Locale.ROOT);
        return hasPlainHeader(token)
                && !OTHER_KEYCLOAK_TYPES.contains(keycloakType)
                // Amazon Cognito names the kind of every token.
                && !"access".equals(token.getClaimAsString("token_use"))
                && FOREIGN_CLAIMS.stream().noneMatch(token::hasClaim)
                && !hasAccessScope(token);
    }

    /** Whether the typ header is JWT, or absent as in Apple's ID tokens. An RFC 9068 access token has at+jwt. */
    private static boolean hasPlainHeader(Jwt token) {
        return "JWT"
                .equalsIgnoreCase(token.getHeaders().getOrDefault("typ", "JWT").toString());
    }

    /** Whether a token has a scope claim, as Auth0's access tokens do, and no claim that is specific to ID tokens. */
    private static boolean hasAccessScope(Jwt token) {
        return token.hasClaim("scope") && !token.hasClaim("nonce") && !token.hasClaim("at_hash");
    }
}
