package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Word;
import dev.gridhall.support.ApiSuite;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.SharedServers;
import dev.gridhall.support.TestProvider;
import dev.gridhall.support.TestServer;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.resource.ResourceUrlProvider;

/** Plays the reference client against a real server. Any error in the browser's console fails the test. */
@ExtendWith({ApiSuite.class, BrowserTest.Shared.class})
abstract class BrowserTest {

    private static final int PATIENCE_MILLIS = 20_000;

    /** `otherDevice` idles while the browser works, and must not send on a connection just as it is closed. */
    private static final String KEEP_CONNECTIONS = "server.tomcat.keep-alive-timeout=1h";

    private static final String OTHER_ORIGINS = "gridhall.cors.allowed-origins=http://localhost:[*]";

    /**
     * Shortens the client's own waits. Polls and the later retries come ten times sooner, and the page is not deaf to a
     * second tap, which Playwright would otherwise sit out after every dialog. Nor is it deaf to a second Enter, since
     * presses seem to come a second apart.
     */
    private static final String SHORTER_WAITS = """
            {
              const wait = window.setTimeout;
              window.setTimeout = (work, millis, ...rest) =>
                wait(work, [2500, 5000, 10000].includes(millis) ? millis / 10 : millis, ...rest);
              HTMLBodyElement.prototype.animate = () => {};
              let presses = 0;
              addEventListener("click", (click) => {
                if (click.detail === 0 && Object.hasOwn(HTMLBodyElement.prototype, "animate"))
                  Object.defineProperty(click, "timeStamp", { value: click.timeStamp + 1000 * presses++ });
              }, { capture: true });
            }""";

    /** Playwright would wait for each dialog to come to rest before it clicks. */
    private static final String INSTANT_ANIMATIONS = """
            {
              const sheet = new CSSStyleSheet();
              sheet.replaceSync(`*, ::before, ::after {
                animation-duration: 0s !important; animation-delay: 0s !important; transition-duration: 0s !important;
              }`);
              document.adoptedStyleSheets = [sheet];
            }""";

    static final Bundles BUNDLES = new Bundles();

    static TestServer server;
    private static Chromium chromium;

    final Oracle oracle = server.oracle();
    String site = server.address() + "/";
    Page page;

    private final List<BrowserContext> devices = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> expectedFailures = new ArrayList<>();
    private boolean asShipped;

    /** One server and one browser serve every class; JUnit closes them after the last. */
    static final class Shared implements BeforeAllCallback {
        @Override
        public void beforeAll(ExtensionContext context) {
            ExtensionContext.Store store =
                    context.getStore(StoreScope.LAUNCHER_SESSION, ExtensionContext.Namespace.GLOBAL);
            server = SharedServers.with(TestProvider.shared().settingsWith(KEEP_CONNECTIONS, OTHER_ORIGINS));
            chromium = store.computeIfAbsent(Chromium.class, key -> new Chromium(), Chromium.class);
            letBrowsersKeepTheClientsFiles();
            BUNDLES.addTo(server);
        }

        /** A reload would otherwise ask the server about each of some 170 files again, which takes over a second. */
        private static void letBrowsersKeepTheClientsFiles() {
            server.bean(ResourceUrlProvider.class)
                    .getHandlerMap()
                    .values()
                    .forEach(files -> files.setCacheControl(CacheControl.maxAge(Duration.ofHours(1))));
        }
    }

    @BeforeAll
    static void bePatient() {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    }

    @BeforeEach
    void chooseTheShortcuts(TestInfo test) {
        asShipped = test.getTestMethod().orElseThrow().isAnnotationPresent(AsShipped.class);
        BUNDLES.use(!asShipped);
    }

    @AfterEach
    void theConsoleIsClean() {
        devices.forEach(BrowserContext::close);
        BUNDLES.use(false);
        assertThat(errors).isEmpty();
    }

    static NewContextOptions desktop() {
        return new NewContextOptions().setViewportSize(1280, 800).setLocale("en-GB");
    }

    static NewContextOptions phone() {
        return desktop().setViewportSize(360, 700).setIsMobile(true).setHasTouch(true);
    }

    /** Opens a page on a device that has never been here, and turns to it. */
    Page firstVisit(NewContextOptions device, String route) {
        BrowserContext context = chromium.browser().newContext(device);
        context.setDefaultTimeout(PATIENCE_MILLIS);
        context.addInitScript(SHORTER_WAITS);
        if (!asShipped) {
            context.addInitScript(INSTANT_ANIMATIONS);
        }
        context.onWebError(error -> errors.add(error.error()));
        context.onConsoleMessage(message -> {
            if (message.type().equals("error") && expectedFailures.stream().noneMatch(message.text()::contains)) {
                errors.add(message.text() + " at " + message.location());
            }
        });
        devices.add(context);
        page = context.newPage();
        open(route);
        return page;
    }

    /** Turns to another of the test's devices. The others stay open, and keep running. */
    void on(Page device) {
        page = device;
    }

    /** The route in the link that the page offers to share. */
    String sharedRoute() {
        return URI.create(page.inputValue("input[readonly]")).getRawFragment();
    }

    void open(String route) {
        page.navigate(site + "#" + route);
        awaitPage();
    }

    void reload() {
        page.reload();
        awaitPage();
    }

    private void awaitPage() {
        page.waitForSelector("main:not([inert]) h1");
    }

    /** Chromium logs every failed request as an error, even one that the test provokes. */
    void expectFailedRequests(String statusOrNetworkError) {
        expectedFailures.add(statusOrNetworkError);
    }

    /** Cuts off a tab that is about to be closed. A route would not do, as it lets requests through while the tab closes. */
    void cutOffTheTab() {
        page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError('Failed to fetch')); }");
    }

    /** Waits for a game's page, and gives the game's path in the API. */
    String gameOnScreen(String collection) {
        page.waitForSelector("main:not([inert]) .stage");
        return collection + page.url().substring(page.url().lastIndexOf('/'));
    }

    /** The same player, outside the browser. */
    Client otherDevice() {
        Object token = page.evaluate("JSON.parse(localStorage['gridhall.session']).accessToken");
        return server.stranger().with("Authorization", "Bearer " + token);
    }

    /** Other tests read the same server's boards. */
    static void leaveTheBoards(Client player) {
        player.send("PATCH", "/me", Map.of("hiddenFromBoards", true)).expect(200);
    }

    String playerId() {
        return (String) page.evaluate("JSON.parse(localStorage['gridhall.session']).playerId");
    }

    /** Never a clue, which is a button too and may hold any word. */
    Locator button(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name))
                .and(page.locator(":not(.clue-lists *, .clue-text)"));
    }

    Locator link(String name) {
        return page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name));
    }

    void choose(String radioButton) {
        page.getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName(radioButton))
                .check();
    }

    void select(Word word) {
        page.locator(".clue-lists")
                .getByText(word.clue(), new Locator.GetByTextOptions().setExact(true))
                .click();
    }

    void type(Puzzle puzzle, Word word) {
        select(word);
        page.keyboard().type(puzzle.answerOf(word));
    }

    void awaitLettersSaved() {
        page.waitForCondition(() -> page.evaluate("Object.keys(localStorage).some(key => key.includes('unsent'))")
                .equals(false));
    }

    LocatorAssertions expect(String selector) {
        return PlaywrightAssertions.assertThat(page.locator(selector));
    }

    /** Gives the page back its guard against a second tap, which tests otherwise go without. */
    void guardAgainstSecondTaps() {
        page.evaluate("delete HTMLBodyElement.prototype.animate");
    }

    void confirm() {
        page.click("dialog .danger");
    }

    void expectNoSidewaysScroll() {
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(page.viewportSize().width);
    }
}
