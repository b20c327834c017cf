package dev.gridhall.account.security;

import dev.gridhall.account.Roles;
import dev.gridhall.account.Staff;
import dev.gridhall.account.tokens.AccessTokens;
import dev.gridhall.platform.Secrets;
import dev.gridhall.platform.id.PlayerId;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.dao.DataAccessException;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.core.authority.SimpleGrantedAuthority;
import org.springframework.security.oauth2.server.resource.InvalidBearerTokenException;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;
import org.springframework.stereotype.Component;

/** Authenticates an admin request's bearer token, which is either a player's access token or the admin token. */
@Component
class StaffTokens {

    private static final Logger log = LoggerFactory.getLogger(StaffTokens.class);

    private final AccessTokens accessTokens;
    private final Roles roles;
    private final String adminToken;

    StaffTokens(AccessTokens accessTokens, Roles roles, @Value("${gridhall.admin.token}") String adminToken) {
        this.accessTokens = accessTokens;
        this.roles = roles;
        this.adminToken = adminToken.strip();
    }

    /** Returns an authentication manager whose principal is a {@link Staff}, which may have no role. */
    AuthenticationManager from(String address) {
        return bearer -> {
            try {
                Staff staff = identify((BearerTokenAuthenticationToken) bearer, address);
                return new PreAuthenticatedAuthenticationToken(
                        staff,
                        null,
                        staff.roles().stream()
                                .map(role -> new SimpleGrantedAuthority(role.name()))
                                .toList());
            } catch (DataAccessException failure) {
                throw new Unchecked(failure);
            }
        };
    }

    private Staff identify(BearerTokenAuthenticationToken bearer, String address) {
        // Wrong tokens are not rate-limited, so that nobody can lock the staff out. See OperatorTokenCheck.
        if (!adminToken.isEmpty() && Secrets.equal(adminToken, bearer.getToken())) {
            return Staff.TOKEN_HOLDER;
        }
        try {
            PlayerId playerId = (PlayerId)
                    Objects.requireNonNull(accessTokens.authenticate(bearer).getPrincipal());
            return new Staff(playerId, roles.of(playerId));
        } catch (InvalidBearerTokenException refused) {
            log.debug("An admin route refused the token of a caller at {}", address);
            throw refused;
        }
    }

    /** Carries a database failure through Spring Security, so that the caller gets a 503 and not a 401. */
    static final class Unchecked extends AuthenticationException {

        private Unchecked(DataAccessException failure) {
            super("The token was not checked", failure);
        }
    }
}
