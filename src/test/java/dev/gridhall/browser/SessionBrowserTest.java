package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.gridhall.support.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A device stays signed in through outages, cleared storage and limits. */
class SessionBrowserTest extends AccountFormsTest {

    @Test
    void aGuestOutlivesAnOutageAndTwoTabsRenewOneSession() {
        firstVisit(desktop(), "/");
        String player = playerId();
        expectFailedRequests("401");
        expectFailedRequests("ERR_FAILED");
        page.evaluate("""
                localStorage['gridhall.session'] =
                    JSON.stringify({ ...JSON.parse(localStorage['gridhall.session']), accessToken: 'spoilt' })""");
        page.route("**/auth/refresh", Route::abort);
        reload();
        expect(".failure").containsText("cannot be reached");

        page.unrouteAll();
        Page second = page.context().newPage();
        second.navigate(page.url());
        button("Try again").click();
        for (Page tab : List.of(page, second)) {
            tab.waitForSelector(".daily");
        }
        assertThat(playerId()).isEqualTo(player);
    }

    @Test
    void aGuestOutlivesSafariClearingTheStorageButASignOutIsFinal() {
        firstVisit(desktop(), "/account");
        String player = playerId();

        clearStorage();
        assertThat(playerId()).isEqualTo(player);
        assertThat(page.evaluate("document.cookie")).isEqualTo("");

        register();
        clearStorage();
        button("Sign out").click();
        expect("h1").containsText("Today");
        clearStorage();
        assertThat(playerId()).isNotEqualTo(player);
    }

    @Test
    void anInstalledAppWithOnlyTheCookiesAndItsTabBothGoOn() {
        Page tab = firstVisit(phone(), "/");
        String guest = playerId();
        Page app = firstVisit(phone(), "/");
        app.context().clearCookies();
        app.context().addCookies(tab.context().cookies());
        clearStorage();

        for (Page device : List.of(tab, app, tab, app, tab, app)) {
            on(device);
            TestServer.clock().advance(Duration.ofSeconds(11));
            renewTokens();
            expect("h1").containsText("Today");
            assertThat(playerId()).isEqualTo(guest);
        }
    }

    @Test
    void aGuestWhoseRefreshIsRefusedComesBackByTheCookie() {
        expectFailedRequests("401");
        firstVisit(desktop(), "/");
        String guest = playerId();
        Object backup = page.evaluate("localStorage['gridhall.session']");
        renewTokens();
        renewTokens();
        TestServer.clock().advance(Duration.ofSeconds(11));

        page.evaluate("backup => localStorage['gridhall.session'] = backup", backup);
        renewTokens();

        expect("h1").containsText("Today");
        assertThat(playerId()).isEqualTo(guest);
    }

    @Test
    void theSignInFormOutlastsLimitsThatStrangersAtTheAddressUsedUp() {
        expectFailedRequests("429");
        registerElsewhere();
        firstVisit(desktop(), "/account");
        Consumer<Route> refuse = request -> request.fulfill(new Route.FulfillOptions()
                .setStatus(429)
                .setHeaders(Map.of("Retry-After", "60"))
                .setBody("{\"code\": \"rate-limited\"}"));
        page.route("**/auth/guest", refuse);
        page.route("**/auth/login", refuse, new Page.RouteOptions().setTimes(1));
        page.context().clearCookies();
        clearStorage();

        submit("username", username, "password", PASSWORD);

        expect("main").containsText("Signed in as " + username);
    }

    @ParameterizedTest
    @CsvSource({"en-GB, 45, again in 45 seconds", "en-GB, 61, again in 2 minutes", "ru-RU, 17000, снова через 5 часов"})
    void aRefusedSignInSaysHowLongToWait(String locale, String seconds, String wait) {
        expectFailedRequests("429");
        firstVisit(desktop().setLocale(locale), "/account");
        page.route(
                "**/auth/login",
                request -> request.fulfill(new Route.FulfillOptions()
                        .setStatus(429)
                        .setHeaders(Map.of("Retry-After", seconds))
                        .setBody("{\"code\": \"rate-limited\"}")));
        choose(locale.startsWith("ru") ? "Войти" : "Sign in");

        submit("username", username, "password", PASSWORD);

        expect("main").containsText(wait);
    }

    @Test
    void aRequestThatArrivedTooSlowlyIsSentAgain() {
        expectFailedRequests("408");
        firstVisit(desktop(), "/run");
        page.route(
                "**/api/v1/runs",
                request -> request.fulfill(
                        new Route.FulfillOptions().setStatus(408).setBody("{\"code\": \"request-timeout\"}")),
                new Page.RouteOptions().setTimes(1));

        page.click("main .button.primary");

        assertThat(otherDevice().read(gameOnScreen("/runs")).path("status").asString())
                .isEqualTo("active");
    }

    /** Makes the page refresh its tokens, as it does when they are about to expire. */
    private void renewTokens() {
        page.evaluate("""
                localStorage['gridhall.session'] =
                    JSON.stringify({ ...JSON.parse(localStorage['gridhall.session']), renewAt: 0 })""");
        reload();
    }
}
