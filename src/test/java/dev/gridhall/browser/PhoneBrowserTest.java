package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import dev.gridhall.support.Oracle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** What a small screen, a home screen and plain HTTP on a school's network ask of the client. */
class PhoneBrowserTest extends BrowserTest {

    private static final IsInViewportOptions WHOLLY = new IsInViewportOptions().setRatio(0.99);

    @Test
    void itsManifestMakesItInstallable() throws IOException {
        firstVisit(phone(), "/");
        JsonObject reply = page.context().newCDPSession(page).send("Page.getAppManifest");
        assertThat(reply.getAsJsonArray("errors")).isEmpty();
        JsonObject manifest = reply.getAsJsonObject("manifest");
        assertThat(manifest.get("startUrl").getAsString()).isEqualTo(server.address() + "/");
        assertThat(manifest.get("display").getAsString()).containsIgnoringCase("standalone");
        for (int size : new int[] {192, 512}) {
            String icon = "img/icon-" + size + ".png";
            assertThat(reply.get("data").getAsString()).contains('"' + icon + '"');
            APIResponse file = page.request().get(server.address() + "/" + icon);
            assertThat(ImageIO.read(new ByteArrayInputStream(file.body())).getWidth())
                    .isEqualTo(size);
        }
    }

    @Test
    void aDialogTallerThanTheScreenScrollsFromItsTitleToItsLastButton() {
        firstVisit(phone().setViewportSize(568, 320), "/");
        String run = otherDevice().start("/runs", Map.of());
        Oracle.clearFloor(otherDevice(), run);
        open("/run/" + Oracle.idOf(run));
        expect("dialog").isInViewport(WHOLLY);
        expect("dialog h2").isInViewport(WHOLLY);
        page.hover("dialog h2");
        page.mouse().wheel(0, 1000);
        expect("dialog .primary").isInViewport(WHOLLY);
        page.tap("dialog .primary");
        expect("h1").hasText("Floor 2");
        expect(".board-area").isInViewport(WHOLLY);
        expect(".run-tools").isInViewport(WHOLLY);
    }

    @Test
    void theWideMenuFitsAPhoneOnItsSideInRussian() {
        firstVisit(phone().setViewportSize(800, 360).setLocale("ru"), "/");
        expectNoSidewaysScroll();
    }

    @Test
    void bringItOverLeadsToTheOldSaves() {
        firstVisit(phone(), "/");
        page.evaluate("localStorage.umnyaut_profile = '{}'");
        reload();
        link("Bring it over").tap();
        expect("button:has-text('Bring over my profile')").isInViewport(WHOLLY);
    }

    @Test
    void copyWithoutAClipboardSelectsTheTextAndSaysSo() {
        firstVisit(phone(), "/account");
        page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined }) && 0");
        page.fill("[name=username]", "no-clipboard");
        page.fill("[name=password]", "a long password");
        button("Create account").tap();
        button("Copy").tap();
        expect(".notice").containsText("The text is selected");
        assertThat(page.evaluate("getSelection().toString()")).isEqualTo(page.innerText(".recovery-code"));
    }

    @Test
    void aCrosswordsSubtitleIsShownWhole() {
        for (String locale : List.of("en-GB", "ru-RU")) {
            firstVisit(phone().setViewportSize(375, 667).setLocale(locale), "/");
            for (String choices : List.of("{'daily': 'today'}", "{'difficulty': 'medium'}")) {
                open(otherDevice().start("/crossword-games", choices).replace("-games", ""));
                Object hidden = page.locator("main:not([inert]) .game-bar p")
                        .evaluate("p => p.scrollWidth - p.clientWidth + p.scrollHeight - p.clientHeight");
                assertThat((Integer) hidden).as(locale + choices).isLessThan(2);
            }
        }
    }
}
