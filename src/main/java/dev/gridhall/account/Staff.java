package dev.gridhall.account;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The caller of an admin route. */
public record Staff(
        @Schema(description = "Null for the admin token.") @Nullable
        UUID playerId,

        List<Role> roles) {

    static final Staff TOKEN_HOLDER = new Staff(null, List.of(Role.OPERATOR));

    public boolean has(Role role) {
        return roles.contains(role);
    }
}
