package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConstructorBrowserTest extends BrowserTest {

    private static final String DRAFTS = "/crossword-drafts";

    @Test
    void aMakerPlacesBlocksFillsRefusesCluesAndPlays() {
        firstVisit(desktop(), "/construct");
        page.selectOption("[name=cols]", "5");
        page.selectOption("[name=rows]", "5");
        button("Start with a blank grid").click();
        expect(".crossword-input").isFocused();
        page.keyboard().press(".");
        expect(".cell.black").hasCount(2);
        page.click("[data-square='2,0']");
        page.keyboard().type("hea");
        page.click(".suggestions button:has(b:text-is('HEART'))");

        page.click(".grid-tools button:text-is('Fill')");
        expect(".cell.autofilled").hasCount(18);
        page.click("[data-square='0,1']");
        String refused = page.innerText("h2 .pattern");
        button("Refuse").click();
        expect("h2 .pattern").not().hasText(refused);
        expect(".cell.autofilled").hasCount(18);
        page.keyboard().press("Control+z");
        expect("h2 .pattern").hasText(refused);

        button("Finish").click();
        expect(".clue-fields .current [name=clue]").isFocused();
        for (int word = 0; word < 10; word++) {
            page.keyboard().insertText(word == 2 ? "A heart" : "Nr " + word);
            page.keyboard().press("Enter");
        }
        page.getByLabel("Details").check();
        page.fill("[name=title]", "<i>Core</i>");
        page.fill("[name=author]", "Ann");
        awaitSaved();
        reload();
        button("Finish").click();
        page.click("dialog li:has-text('holds its answer') button");
        page.locator(".clue-fields .current .offered").first().click();
        expect(".clue-fields .failure").hasCount(0);
        button("Finish").click();

        expect("main .card h1").hasText("<i>Core</i>");
        expect("main").containsText("Ann");
        button("Play").click();
        expect(".clue-lists li").hasCount(10);
    }

    @Test
    void aGridThatCannotBeFilledNamesItsSlot() {
        firstVisit(phone(), "/");
        open(otherDevice()
                .start(DRAFTS, "{'content': {'grid': ['...', '...', 'QZ.']}}")
                .replace(DRAFTS, "/construct"));
        page.tap(".grid-tools button:text-is('Fill')");
        expect(".full-grid").containsText("No words in the list can fill this. The trouble is at");
        button("Blocks").tap();
        page.tap("[data-square='2,0']");
        expect(".cell.black").hasCount(2);
        expect(".full-grid").hasCount(0);
    }

    @Test
    void twoDevicesLoseNothingEvenAfterOneWasOffline() {
        firstVisit(desktop(), "/");
        Client elsewhere = otherDevice();
        String draft = elsewhere.start(DRAFTS, "{'content': {'grid': ['...', '...', '...']}}");
        String route = "/construct/" + Oracle.idOf(draft);
        open(route);
        expectFailedRequests("409");
        cutOffTheTab();
        page.keyboard().type("cat");
        expect(".game-bar").containsText("Not saved");
        Page closed = page;
        on(closed.context().newPage());
        closed.close();
        elsewhere
                .send("PUT", draft, "{'version': 1, 'content': {'title': 'Pets', 'grid': ['...', '...', 'DOG']}}")
                .expect(200);

        open(route);
        expect("h1").hasText("Pets");
        awaitSaved();
        assertThat(elsewhere.read(draft).at("/content/grid").toString()).isEqualTo("[\"CAT\",\"...\",\"DOG\"]");

        elsewhere
                .send("PUT", draft, "{'version': 3, 'content': {'title': 'Pets', 'grid': ['RAT', '...', 'DOG']}}")
                .expect(200);
        page.keyboard().type("b");
        expect(".notice").containsText("working in a copy");
        reload();
        expect("h2 .pattern").hasText("BAT");
        assertThat(elsewhere.read(draft).at("/content/grid/0").asString()).isEqualTo("RAT");
    }

    @Test
    void theCopyAfterAClashHasTheOtherDevicesOtherWork() {
        firstVisit(desktop(), "/");
        Client elsewhere = otherDevice();
        String draft = elsewhere.start(DRAFTS, "{'content': {'grid': ['...', '...', '...']}}");
        open(draft.replace(DRAFTS, "/construct"));
        page.getByLabel("Details").check();
        elsewhere
                .send("PUT", draft, "{'version': 1, 'content': {'title': 'Pets', 'grid': ['CAT', '...', '...']}}")
                .expect(200);
        expectFailedRequests("409");
        page.fill("[name=title]", "Beasts");
        expect(".notice").containsText("working in a copy");

        reload();
        expect("h1").hasText("Beasts");
        expect("h2 .pattern").hasText("CAT");
        assertThat(elsewhere.read(draft).at("/content/title").asString()).isEqualTo("Pets");
    }

    @Test
    void deletingTheAccountErasesUnsavedWorkFromTheDevice() {
        openABlankDraft();
        expectFailedRequests("ERR_FAILED");
        page.route("**/crossword-drafts/*", Route::abort);
        page.keyboard().type("cat");
        expect(".game-bar").containsText("Not saved");

        link("Account").click();
        button("Delete account").click();
        expect("dialog").containsText("drafts");
        confirm();
        expect("h1").containsText("Today");
        assertThat(page.evaluate("Object.keys(localStorage).join()")).asString().doesNotContain("unsent");
    }

    @Test
    void aSaveThatIsAnsweredAfterTheAccountIsDeletedPutsNothingBackOnTheDevice() {
        openABlankDraft();
        List<Route> saves = new ArrayList<>();
        page.route("**/crossword-drafts/*", saves::add);
        page.keyboard().type("c");
        page.waitForCondition(() -> !saves.isEmpty());
        APIResponse saved = saves.get(0).fetch();
        page.keyboard().type("at");
        open("/make");
        page.fill("[name=words]", "OTTER, A swimmer");

        link("Account").click();
        button("Delete account").click();
        confirm();
        expect("h1").containsText("Today");
        saves.get(0).fulfill(new Route.FulfillOptions().setResponse(saved));
        // A draft that went on saving would do so after 600 ms.
        page.waitForTimeout(800);

        assertThat(page.evaluate("JSON.stringify([localStorage, sessionStorage])"))
                .asString()
                .doesNotContain("unsent", "OTTER");
        assertThat(saves).hasSize(1);
    }

    @Test
    void finishingADraftAgainOpensOrReplacesItsCrosswordUnlessBothAreWanted() {
        firstVisit(desktop(), "/");
        Client maker = otherDevice();
        String draft = maker.start(DRAFTS, """
                {'content': {'grid': ['CAT', 'O##', 'W##'], 'clues': [
                 {'row': 0, 'col': 0, 'direction': 'horizontal', 'clue': 'It purrs', 'answer': 'CAT'},
                 {'row': 0, 'col': 0, 'direction': 'vertical', 'clue': 'It moos', 'answer': 'COW'}]}}""");
        List<String> shown = new ArrayList<>();

        for (String wish : List.of("", "Open it", "Replace it", "Keep both")) {
            open(draft.replace(DRAFTS, "/construct"));
            button("Finish").click();
            button("Finish anyway").click();
            if (!wish.isEmpty()) {
                button(wish).click();
            }
            page.waitForURL(url -> url.contains("/puzzle/"));
            String id = page.url().substring(page.url().lastIndexOf('/') + 1);
            page.waitForCondition(
                    () -> id.equals(maker.read(draft).at("/content/crosswordId").asString("")));
            shown.add(id);
        }

        assertThat(shown.get(1)).isEqualTo(shown.get(0));
        assertThat(maker.read("/crosswords/titles").path("items"))
                .extracting(title -> title.path("id").asString())
                .containsExactlyInAnyOrder(shown.get(2), shown.get(3));
    }

    @Test
    void finishingTakesInWhatAnotherDeviceHasSaved() {
        firstVisit(desktop(), "/");
        Client maker = otherDevice();
        String content = """
                {'grid': ['CAT', 'O##', 'W##'], 'clues': [
                 {'row': 0, 'col': 0, 'direction': 'horizontal', 'clue': 'It purrs', 'answer': 'CAT'},
                 {'row': 0, 'col': 0, 'direction': 'vertical', 'clue': '%s', 'answer': 'COW'}]}""";
        String draft = maker.start(DRAFTS, "{'content': %s}".formatted(content.formatted("It moos")));
        open(draft.replace(DRAFTS, "/construct"));
        maker.send("PUT", draft, "{'version': 1, 'content': %s}".formatted(content.formatted("It gives milk")))
                .expect(200);

        button("Finish").click();
        button("Finish anyway").click();

        page.waitForURL(url -> url.contains("/puzzle/"));
        assertThat(maker.read("/crosswords" + page.url().substring(page.url().lastIndexOf('/')))
                        .toString())
                .contains("It gives milk");
    }

    private void openABlankDraft() {
        firstVisit(desktop(), "/");
        open(otherDevice()
                .start(DRAFTS, "{'content': {'grid': ['...', '...', '...']}}")
                .replace(DRAFTS, "/construct"));
        expect(".crossword-input").isFocused();
    }

    private void awaitSaved() {
        expect(".game-bar p").containsText("Saved");
    }
}
