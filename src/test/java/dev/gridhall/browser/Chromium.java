package dev.gridhall.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The machine's own Chromium, headless. Playwright downloads no browser. */
final class Chromium implements AutoCloseable {

    private static final String PATH_VARIABLE = "GRIDHALL_TEST_CHROMIUM";

    /** The headless shell comes first, because the full browser builds a window for every device of every test. */
    private static final String[] NAMES = {"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"};

    private static final List<String> OFFLINE_FLAGS = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync");

    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    private final Browser browser = playwright
            .chromium()
            .launch(new BrowserType.LaunchOptions().setExecutablePath(find()).setArgs(OFFLINE_FLAGS));

    Browser browser() {
        return browser;
    }

    private static Path find() {
        return Optional.ofNullable(System.getenv(PATH_VARIABLE))
                .map(Path::of)
                .or(() -> Programs.find(NAMES))
                .orElseThrow(() -> new IllegalStateException("Put chromium on PATH, or name it in " + PATH_VARIABLE));
    }

    @Override
    public void close() {
        playwright.close();
    }
}
