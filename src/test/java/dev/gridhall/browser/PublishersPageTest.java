package dev.gridhall.browser;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.support.Client;
import dev.gridhall.support.Oracle;
import dev.gridhall.support.Publisher;
import dev.gridhall.support.TestServer;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

/** Visits a publisher's page, and reaches into the frame that it embeds. */
abstract class PublishersPageTest extends BrowserTest {

    static final String ARTICLE = """
            <!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
            <body style="max-width: 680px; margin: auto">
            <main><h1>News</h1><input autofocus></main>
            <script>
              heard = [];
              addEventListener("message", ({data}) => heard.push(data));
              addEventListener("gridhall:end", ({detail}) => (ended = detail));
            </script>
            <p style="height: 200px"></p>%s<p style="height: 2000px"></p>""";

    final Publisher publisher = Publisher.shared();
    final TestServer gridhall = publisher.gridhall();

    @BeforeEach
    void bundleThePublishersClient() {
        BUNDLES.addTo(gridhall);
    }

    String script(String attributes) {
        return "<script async src='%s/embed.js' %s></script>".formatted(gridhall.address(), attributes);
    }

    void visit(NewContextOptions device, String snippet) {
        publisher.publish(ARTICLE.formatted(snippet));
        site = publisher.origin() + "/";
        firstVisit(device.setTimezoneId("UTC"), "/");
    }

    Locator in(String selector) {
        return page.frameLocator("iframe").locator(selector);
    }

    Frame frame() {
        return page.frames().get(1);
    }

    static String sharedPuzzle(Client maker, String title) {
        String puzzle = """
                {'title': '%s', 'language': 'en',
                 'words': [{'word': 'cat', 'clue': 'It purrs'}, {'word': 'rat', 'clue': 'It gnaws'}]}""";
        return maker.post("/crosswords", puzzle.formatted(title))
                .expect(201)
                .path("id")
                .asString();
    }

    /** The frame's player, on another device. */
    Client reader() {
        Object token = frame().evaluate("JSON.parse(localStorage['gridhall.session']).accessToken");
        return gridhall.stranger().with("Authorization", "Bearer " + token);
    }

    Object heard(String name) {
        return page.evaluate("name => heard.find(({type}) => type === 'gridhall:' + name)", name);
    }

    /** Presses the cover's button, and gives the id of the game that the page is told of. */
    Object play() {
        in(".cover button").click();
        in("main:not([inert]) .stage").waitFor();
        page.waitForCondition(() -> heard("start") != null);
        return ((Map<?, ?>) heard("start")).get("gameId");
    }

    void solve() {
        Puzzle puzzle = new Oracle(gridhall).puzzle("/crossword-games/" + play());
        puzzle.words().stream()
                .filter(word -> word.direction() == Direction.HORIZONTAL)
                .forEach(word -> {
                    in(".clue-lists")
                            .getByText(word.clue(), new Locator.GetByTextOptions().setExact(true))
                            .click();
                    page.keyboard().type(puzzle.answerOf(word));
                });
        page.waitForCondition(() -> heard("end") != null);
    }

    void awaitFit() {
        in("main:not([inert])").waitFor();
        page.waitForCondition(
                () -> frame().evaluate("innerHeight === Math.ceil(document.body.getBoundingClientRect().height)")
                        .equals(true));
    }
}
