package dev.gridhall.account;

import dev.gridhall.platform.error.Refuses;
import dev.gridhall.platform.ratelimit.Budget;
import dev.gridhall.platform.ratelimit.RateLimited;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Accounts")
class AccountController {

    private final AccountService accounts;
    private final SignIns signIns;

    AccountController(AccountService accounts, SignIns signIns) {
        this.accounts = accounts;
        this.signIns = signIns;
    }

    @PostMapping("/auth/guest")
    @Operation(summary = "Start here: create a guest and get their tokens")
    @ResponseStatus(HttpStatus.CREATED)
    @RateLimited(Budget.GUESTS)
    @Refuses({Reason.UNKNOWN_TIME_ZONE, Reason.UNKNOWN_LANGUAGE})
    Tokens createGuest(@RequestBody(required = false) @Nullable NewGuest guest) {
        return guest == null
                ? accounts.createGuest(null, null)
                : accounts.createGuest(guest.timeZone(), guest.language());
    }

    @PostMapping("/auth/register")
    @Operation(summary = "Register; with a guest's token, that guest keeps their id and progress")
    @ResponseStatus(HttpStatus.CREATED)
    @RateLimited(Budget.REGISTRATIONS)
    @Refuses({
        Reason.UNAUTHENTICATED,
        Reason.USERNAME_TAKEN,
        Reason.ALREADY_REGISTERED,
        Reason.UNKNOWN_TIME_ZONE,
        Reason.UNKNOWN_LANGUAGE
    })
    TokensWithRecoveryCode register(@Caller @Nullable UUID guestId, @Valid @RequestBody Registration form) {
        return accounts.register(guestId, form);
    }

    @PostMapping("/auth/login")
    @Operation(summary = "Sign in with a username and password")
    @RateLimited(Budget.LOGINS)
    @Refuses(Reason.WRONG_CREDENTIALS)
    Tokens login(@Valid @RequestBody Login form) {
        return accounts.login(new Username(form.username()), form.password());
    }

    @PostMapping("/auth/refresh")
    @Operation(summary = "Exchange a refresh token for a new pair of tokens")
    @RateLimited(Budget.REFRESHES)
    @Refuses(Reason.INVALID_REFRESH_TOKEN)
    Tokens refreshTokens(@Valid @RequestBody HeldToken held) {
        return signIns.refresh(held.refreshToken());
    }

    @PostMapping("/auth/logout")
    @Operation(summary = "Revoke this device's refresh and access tokens")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @RateLimited(Budget.REFRESHES)
    void logout(@Valid @RequestBody HeldToken held) {
        signIns.end(held.refreshToken());
    }

    @PostMapping("/auth/recover")
    @Operation(summary = "Reset the password with the recovery code, signing every other device out")
    @RateLimited(Budget.RECOVERIES)
    @Refuses(Reason.WRONG_CREDENTIALS)
    TokensWithRecoveryCode recoverAccount(@Valid @RequestBody Recovery form) {
        return accounts.recover(
                new Username(form.username()), new RecoveryCode(form.recoveryCode()), form.newPassword());
    }

    @PutMapping("/me/password")
    @Operation(summary = "Change the password; every earlier token is revoked, so keep the ones returned")
    @RateLimited(Budget.LOGINS)
    @Refuses({Reason.WRONG_CREDENTIALS, Reason.NOT_REGISTERED})
    Tokens changePassword(@Caller UUID playerId, @Valid @RequestBody PasswordChange form) {
        return accounts.changePassword(playerId, form.currentPassword(), form.newPassword());
    }

    record NewGuest(
            @Schema(description = "An IANA name; UTC by default.") @Nullable
            String timeZone,

            @Schema(description = "A language that has a clue bank; `en` by default.") @Nullable
            String language) {}

    // Spring's debug log prints request bodies with toString, so those that hold a secret do not show it.

    record Login(@NotNull String username, @NotNull String password) {
        @Override
        public String toString() {
            return "a login";
        }
    }

    record HeldToken(@NotNull String refreshToken) {
        @Override
        public String toString() {
            return "a refresh token";
        }
    }

    record Recovery(
            @NotNull String username,
            @NotNull String recoveryCode,
            @NotNull String newPassword) {
        @Override
        public String toString() {
            return "a recovery";
        }
    }

    record PasswordChange(
            @NotNull String currentPassword, @NotNull String newPassword) {
        @Override
        public String toString() {
            return "a password change";
        }
    }
}
