package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import dev.gridhall.support.FreshNames;
import dev.gridhall.support.TestProvider;
import dev.gridhall.support.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OutsideSignInBrowserTest extends BrowserTest {

    private static final String PASSWORD = "a long password";

    private final String user = FreshNames.next();

    @BeforeEach
    void signInAtTheProvider() {
        TestProvider.shared().signInAs(user);
    }

    @Test
    void aGuestBecomesTheAccountAndASecondGuestIsOfferedAMerge() {
        expectFailedRequests("409");
        firstVisit(desktop().setLocale("ru"), "/account");
        String player = playerId();
        button("Войти через Example").click();
        expect("main").containsText("Вы вошли как");
        assertThat(playerId()).isEqualTo(player);
        assertThat(page.url()).isEqualTo(server.address() + "/#/account");

        firstVisit(phone().setLocale("ru"), "/account");
        otherDevice().start("/runs", null);
        button("Войти через Example").click();
        expect(".merge-offer").containsText("Сохранить гостевой прогресс?");
        assertThat(playerId()).isEqualTo(player);
    }

    @Test
    void theOnlyWayInStaysUntilThereIsAPassword() {
        expectFailedRequests("409");
        firstVisit(desktop(), "/account");
        button("Continue with Example").click();
        button("Unlink Example").click();
        confirm();
        expect(".notice").containsText("only way to sign in");

        register();
        button("Unlink Example").click();
        confirm();
        expect(".providers button").hasText("Link");
    }

    @Test
    void linkingLaterAsksForThePassword() {
        expectFailedRequests("401");
        expectFailedRequests("403");
        firstVisit(desktop(), "/account");
        register();
        TestServer.clock().advance(Duration.ofMinutes(6));

        button("Link Example").click();
        page.fill("dialog input", "not the password");
        button("Confirm").click();
        expect("dialog .failure").containsText("is wrong");
        page.fill("dialog input", PASSWORD);
        button("Confirm").click();

        expect(".providers button").hasText("Unlink");
    }

    @Test
    void aSignedOutDeviceGetsBackInThroughTheProvider() {
        expectFailedRequests("401");
        expectFailedRequests("409");
        firstVisit(desktop(), "/account");
        button("Continue with Example").click();
        expect("main").containsText("Signed in as");
        expect("main").containsText("You get a recovery code only once you have them");
        expect("button:has-text('recovery code')").hasCount(0);
        String player = playerId();
        Object refreshToken = page.evaluate("JSON.parse(localStorage['gridhall.session']).refreshToken");
        server.stranger()
                .post("/auth/logout", Map.of("refreshToken", refreshToken))
                .expect(204);

        open("/stats");
        button("Continue with Example").click();

        expect("h1").hasText("Statistics");
        assertThat(playerId()).isEqualTo(player);
    }

    @Test
    void aCancelledOrUnaskedForAnswerSignsNobodyIn() {
        firstVisit(desktop(), "/account");
        TestProvider.shared().signInAs(null);
        button("Continue with Example").click();
        expect(".notice").containsText("cancelled");

        page.navigate(server.address() + "/?code=planted&state=planted");

        expect(".notice").containsText("no longer valid");
        expect("main").containsText("You are playing as a guest");
    }

    @Test
    void aPasswordChangeNamesTheProviderThatRemainsAndARecoveryTheOneItRemoved() {
        firstVisit(desktop(), "/account");
        button("Continue with Example").click();
        expect("main").containsText("Signed in as");
        String code = register();

        page.fill("input[name=currentPassword]", PASSWORD);
        page.fill("input[name=newPassword]", PASSWORD);
        page.keyboard().press("Enter");
        expect("dialog").containsText("can still be opened with Example");

        firstVisit(phone(), "/account");
        choose("Recover");
        page.fill("input[name=username]", user);
        page.fill("input[name=recoveryCode]", code);
        page.fill("input[name=newPassword]", PASSWORD);
        page.keyboard().press("Enter");
        expect("dialog").containsText("No longer linked: Example.");
        button("I have saved it").click();
        expect(".providers button").hasText("Link");
    }

    @Test
    void aBannedPlayerReadsWhyAndTheNextPersonSignsUpThroughTheProviderInTheDevicesZone() {
        List.of("401", "403", "422").forEach(this::expectFailedRequests);
        firstVisit(desktop().setTimezoneId("Asia/Tokyo"), "/account");
        button("Continue with Example").click();
        expect("main").containsText("Signed in as");
        String banned = playerId();
        server.operator()
                .send("PATCH", "/admin/players/" + banned, "{'banned': true, 'reason': 'Spam'}")
                .expect(200);
        reload();
        button("Continue with Example").click();
        expect("dialog").containsText("The reason: Spam");
        page.keyboard().press("Escape");

        TestProvider.shared().signInAs(user + "-next");
        page.route(
                "**/auth/oidc",
                request -> request.resume(new Route.ResumeOptions()
                        .setPostData(request.request().postData().replace("Asia/", "Asia/New_"))));
        button("Continue with Example").click();

        expect("[name=timeZone]").hasValue("Etc/GMT-9");
        assertThat(playerId()).isNotEqualTo(banned);
    }

    /** Gives the recovery code. */
    private String register() {
        page.fill("input[name=username]", user);
        page.fill("input[name=password]", PASSWORD);
        page.keyboard().press("Enter");
        String code = page.textContent(".recovery-code").strip();
        button("I have saved it").click();
        expect("main").containsText("Signed in as " + user);
        return code;
    }
}
