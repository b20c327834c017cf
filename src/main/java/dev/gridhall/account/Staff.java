package dev.gridhall.account;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The caller of an admin route. The holder of the admin token is no player. */
public record Staff(@Nullable UUID playerId, List<Role> roles) {

    public static final String ROUTES = "/api/v1/admin";

    static final Staff TOKEN_HOLDER = new Staff(null, List.of(Role.OPERATOR));

    public boolean has(Role role) {
        return roles.contains(role);
    }
}
