package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;

/** Has axe-core check screens, light and dark. With {@code -Dscreenshots=folder} it also saves their pictures. */
final class Inspector {

    private static final String SCREENSHOTS = System.getProperty("screenshots");

    /** The only rules whose answer can differ between light and dark. */
    private static final List<String> COLOUR_RULES = List.of("color-contrast", "link-in-text-block");

    /** AxeBuilder would load axe anew for each run, and have it describe every element that passes. */
    private static final String RUN_AXE = """
            async (rules) => {
              const only = rules && { runOnly: { type: "rule", values: rules } };
              const { passes, violations } = await axe.run({ resultTypes: ["violations"], ...only });
              return {
                passes: passes.length,
                violations: violations.map(({ id, impact, nodes }) => `${id} (${impact}) at ${nodes[0].target}`),
              };
            }""";

    private final List<String> findings = new ArrayList<>();

    List<String> findings() {
        return findings;
    }

    void inspect(Page page, String screen) {
        int width = page.viewportSize().width;
        if (!page.evaluate("document.documentElement.scrollWidth").equals(width)) {
            findings.add(screen + " scrolls sideways");
        }
        if (page.evaluate("typeof axe").equals("undefined")) {
            page.evaluate(axeSource());
        }
        for (ColorScheme scheme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            Map<?, ?> results = (Map<?, ?>) page.evaluate(RUN_AXE, scheme == ColorScheme.DARK ? COLOUR_RULES : null);
            assertThat((Integer) results.get("passes"))
                    .as("what axe could check on " + screen)
                    .isPositive();
            ((List<?>) results.get("violations")).forEach(rule -> findings.add(screen + ", " + scheme + ": " + rule));
            if (SCREENSHOTS != null) {
                Path file = Path.of(SCREENSHOTS, "%d-%s-%s.png".formatted(width, scheme, screen));
                page.screenshot(new Page.ScreenshotOptions().setPath(file).setFullPage(true));
            }
        }
    }

    private static String axeSource() {
        try {
            return new ClassPathResource("axe.min.js").getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
