package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import dev.gridhall.support.TestDatabase;
import dev.gridhall.support.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Behind a real nginx that ends TLS and tells the server nothing of the address that the browser used. */
class ProxyBrowserTest extends BrowserTest {

    private static TestServer prefixed;
    private static Nginx nginx;

    @BeforeAll
    static void startProxy(@TempDir Path folder) throws IOException {
        prefixed = new TestServer(
                new TestDatabase(),
                "server.servlet.context-path=/games",
                "gridhall.cors.allowed-origins=https://app.example");
        nginx = new Nginx(folder, """
                location /games { proxy_pass %s; }
                location /stripped/ {
                  proxy_pass %s/;
                  proxy_redirect / /stripped/;
                  proxy_cookie_path / /stripped/;
                }""".formatted(prefixed.address(), server.address()));
    }

    @AfterAll
    static void stopProxy() {
        nginx.close();
        prefixed.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/games", "/stripped"})
    @AsShipped
    void aGuestPlaysUnderAPrefixHearsAnotherTabAndIsKeptByTheCookie(String prefix) {
        visit(prefix, "/hurdle");
        Response started = page.waitForResponse(
                reply -> reply.status() == 201 && reply.url().endsWith("/hurdle-sessions"),
                () -> page.click("main .primary"));
        String game = gameOnScreen("/hurdle");
        assertThat(started.headerValue("Location")).endsWith(prefix + "/api/v1" + gameOnScreen("/hurdle-sessions"));

        Page watching = page;
        on(page.context().newPage());
        open(game);
        page.keyboard().type("crane\n");
        on(watching);
        expect(".guess:has([data-mark])").not().hasCount(0);

        page.evaluate("localStorage.clear()");
        reload();
        assertThat(gameOnScreen("/hurdle")).isEqualTo(game);
    }

    @Test
    void twoServersOnOneHostEachKeepTheirGuest() {
        visit("/games", "/hurdle");
        page.click("main .primary");
        String game = gameOnScreen("/hurdle");

        site = nginx.address() + "/stripped/";
        open("/");
        site = nginx.address() + "/games/";
        open(game);

        assertThat(gameOnScreen("/hurdle")).isEqualTo(game);
    }

    @Test
    void swaggerUiCallsTheApiUnderThePrefix() {
        // The first request builds the document, which on a busy machine outlasts a page's wait.
        prefixed.stranger().exchange("GET", "/games/v3/api-docs", null).expect(200);
        visit("/games", "/");
        page.navigate(site + "swagger-ui.html");

        expect(".servers option").hasText("/games");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/games", "/stripped"})
    @AsShipped
    void theConsoleWorksUnderAPrefix(String prefix) {
        visit(prefix + "/admin/", "/usage");
        page.fill("[name=token]", TestServer.ADMIN_TOKEN);
        page.keyboard().press("Enter");

        expect(".chart").hasCount(3);
    }

    /** Without the last slash, as people type it. */
    private void visit(String prefix, String route) {
        site = nginx.address() + prefix;
        firstVisit(desktop().setIgnoreHTTPSErrors(true), route);
        site += "/";
    }
}
