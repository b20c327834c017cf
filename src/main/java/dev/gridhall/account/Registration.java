package dev.gridhall.account;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

record Registration(
        @NotNull String username,
        @NotNull String password,

        @Schema(description = "For a new player; a guest keeps theirs.") @Nullable
        String timeZone,

        @Schema(description = "For a new player; a guest keeps theirs.") @Nullable
        String language) {

    @Override
    public String toString() {
        return "a registration";
    }
}
