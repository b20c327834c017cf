package dev.gridhall.account;

import dev.gridhall.account.AccountService.ChangedPassword;
import dev.gridhall.account.AccountService.RecoveredAccount;
import dev.gridhall.account.AccountService.Registration;
import dev.gridhall.account.AccountService.TokensWithRecoveryCode;
import dev.gridhall.account.password.Device;
import dev.gridhall.account.password.SecretCode;
import dev.gridhall.account.password.Username;
import dev.gridhall.account.tokens.BrowserSignIns;
import dev.gridhall.account.tokens.BrowserSignIns.ResumedSignIn;
import dev.gridhall.account.tokens.SignInCookie;
import dev.gridhall.account.tokens.SignIns;
import dev.gridhall.account.tokens.SignedInAt;
import dev.gridhall.account.tokens.Tokens;
import dev.gridhall.platform.error.Refuses;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.Budget;
import dev.gridhall.platform.limits.RateLimited;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.player.Profile;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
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
    private final BrowserSignIns browsers;
    private final GuestMerges merges;
    private final SignInCodes codes;

    AccountController(
            AccountService accounts, SignIns signIns, BrowserSignIns browsers, GuestMerges merges, SignInCodes codes) {
        this.accounts = accounts;
        this.signIns = signIns;
        this.browsers = browsers;
        this.merges = merges;
        this.codes = codes;
    }

    @PostMapping("/auth/guest")
    @Operation(summary = "Start here: create a guest and get their tokens")
    @ResponseStatus(HttpStatus.CREATED)
    @RateLimited(Budget.GUESTS)
    @Refuses({Reason.UNKNOWN_TIME_ZONE, Reason.UNKNOWN_LANGUAGE, Reason.SIGN_UPS_CLOSED})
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
        Reason.REAUTHENTICATION_REQUIRED,
        Reason.USERNAME_TAKEN,
        Reason.ALREADY_REGISTERED,
        Reason.UNKNOWN_TIME_ZONE,
        Reason.UNKNOWN_LANGUAGE,
        Reason.SIGN_UPS_CLOSED,
        Reason.NAME_NOT_ALLOWED
    })
    TokensWithRecoveryCode register(
            @Caller @Nullable PlayerId playerId,
            @SignedInAt @Nullable Instant signedInAt,
            @Valid @RequestBody Registration form,
            HttpServletRequest request,
            HttpServletResponse response) {
        return accounts.register(playerId, signedInAt, form, Device.identify(form.deviceToken(), request, response));
    }

    @PostMapping("/auth/login")
    @Operation(summary = "Sign in with a username and password")
    @Refuses({Reason.WRONG_CREDENTIALS, Reason.RATE_LIMITED, Reason.BANNED})
    Tokens login(@Valid @RequestBody Login form, HttpServletRequest request, HttpServletResponse response) {
        Device device = Device.identify(form.deviceToken(), request, response);
        return accounts.login(new Username(form.username()), form.password(), device);
    }

    @PostMapping("/auth/refresh")
    @Operation(summary = "Exchange a refresh token for a new pair of tokens")
    @Refuses({Reason.INVALID_REFRESH_TOKEN, Reason.BANNED, Reason.RATE_LIMITED})
    Tokens refreshTokens(@Valid @RequestBody HeldToken held, HttpServletRequest request) {
        return signIns.refresh(held.refreshToken(), request.getRemoteAddr());
    }

    @PostMapping("/auth/resume")
    @Operation(
            summary = "Begin a sign-in from the cookie, in a browser or installed app that has no stored tokens",
            description = "Any request that is answered with tokens sets the cookie if it has the header "
                    + "`Keep-Sign-In: cookie`. Send that header here too.")
    @Refuses({Reason.BANNED, Reason.RATE_LIMITED})
    ResumedSignIn resumeSignIn(HttpServletRequest request) {
        return browsers.resume(SignInCookie.read(request), request.getRemoteAddr());
    }

    @PostMapping("/auth/logout")
    @Operation(summary = "Revoke this device's refresh and access tokens, and its sign-in cookie")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(Reason.RATE_LIMITED)
    void logout(@Valid @RequestBody HeldToken held, HttpServletRequest request) {
        browsers.signOut(held.refreshToken(), SignInCookie.read(request), request.getRemoteAddr());
    }

    @PostMapping("/auth/recover")
    @Operation(summary = "Reset the password with the recovery code, and remove every other way in")
    @Refuses({Reason.WRONG_CREDENTIALS, Reason.BANNED, Reason.RATE_LIMITED})
    RecoveredAccount recoverAccount(
            @Valid @RequestBody Recovery form, HttpServletRequest request, HttpServletResponse response) {
        Device device = Device.identify(form.deviceToken(), request, response);
        return accounts.recover(
                new Username(form.username()), new SecretCode(form.recoveryCode()), form.newPassword(), device);
    }

    @PutMapping("/me/password")
    @Operation(summary = "Change the password; every earlier token is revoked, so keep the ones returned")
    @Refuses({Reason.WRONG_CREDENTIALS, Reason.NOT_REGISTERED, Reason.RATE_LIMITED})
    ChangedPassword changePassword(
            @Caller PlayerId playerId,
            @SignedInAt @Nullable Instant signedInAt,
            @Valid @RequestBody PasswordChange form) {
        return accounts.changePassword(playerId, signedInAt, form.currentPassword(), form.newPassword());
    }

    @PostMapping("/me/recovery-code")
    @Operation(summary = "Get a new recovery code; the old one stops working")
    @RateLimited(Budget.GENERATION)
    @Refuses({Reason.WRONG_CREDENTIALS, Reason.NOT_REGISTERED})
    NewRecoveryCode replaceRecoveryCode(
            @Caller PlayerId playerId,
            @SignedInAt @Nullable Instant signedInAt,
            @Valid @RequestBody Confirmation form) {
        return new NewRecoveryCode(accounts.replaceRecoveryCode(playerId, signedInAt, form.password())
                .text());
    }

    @PostMapping("/me/merge")
    @Operation(
            summary = "Move a guest's games and progress into this account, and delete the guest",
            description = "Send the guest's refresh token. A repeat is `invalid-refresh-token`, as the guest is gone.")
    @RateLimited(Budget.GENERATION)
    @Refuses({Reason.INVALID_REFRESH_TOKEN, Reason.NOT_A_GUEST, Reason.TOO_MANY_GROUPS, Reason.BANNED})
    Profile mergeGuest(@Caller PlayerId playerId, @Valid @RequestBody HeldToken guest) {
        return merges.merge(guest.refreshToken(), playerId);
    }

    @PostMapping("/auth/code")
    @Operation(summary = "Sign a guest in with their sign-in code, on any device")
    @Refuses({Reason.WRONG_CREDENTIALS, Reason.RATE_LIMITED, Reason.BANNED})
    Tokens signInWithCode(@Valid @RequestBody SignInCode code, HttpServletRequest request) {
        return codes.signIn(code, request.getRemoteAddr());
    }

    @PostMapping("/me/sign-in-code")
    @Operation(
            summary =
                    "As a guest, get a sign-in code; one that it replaces stops working, and other devices are then signed out")
    @RateLimited(Budget.GENERATION)
    @Refuses(Reason.NOT_A_GUEST)
    SignInCode replaceOwnSignInCode(@Caller PlayerId playerId) {
        return codes.replaceOwn(playerId);
    }

    record NewGuest(
            @Schema(description = "As the device reports it, such as `Europe/Berlin` or `GMT+03:00`; UTC by default.")
            @Nullable
            String timeZone,

            @Schema(description = "A language that has a clue bank; `en` by default.") @Nullable
            String language) {}

    // Spring's debug log prints request bodies, so the records below override toString to hide their secrets.

    record Login(
            @NotNull String username,
            @NotNull String password,

            @Schema(description = Device.TOKEN_DESCRIPTION)
            @Size(min = Device.MIN_TOKEN_LENGTH, max = Device.MAX_TOKEN_LENGTH)
            @Nullable
            String deviceToken) {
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
            @NotNull String newPassword,

            @Schema(description = Device.TOKEN_DESCRIPTION)
            @Size(min = Device.MIN_TOKEN_LENGTH, max = Device.MAX_TOKEN_LENGTH)
            @Nullable
            String deviceToken) {
        @Override
        public String toString() {
            return "a recovery";
        }
    }

    record Confirmation(@NotNull String password) {
        @Override
        public String toString() {
            return "a password";
        }
    }

    record NewRecoveryCode(
            @Schema(description = "Shown only now.") String recoveryCode) {
        @Override
        public String toString() {
            return "a recovery code";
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
