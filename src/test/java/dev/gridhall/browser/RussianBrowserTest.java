package dev.gridhall.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import dev.gridhall.platform.EnumNames;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.support.Oracle;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The server writes English, and none of it may reach someone who plays in Russian. */
class RussianBrowserTest extends BrowserTest {

    private static final Pattern NO_ENGLISH = Pattern.compile("^[^A-Za-z]+$");

    @BeforeEach
    void visitInRussian() {
        firstVisit(desktop().setLocale("ru").setPermissions(List.of("clipboard-read", "clipboard-write")), "/");
        expectFailedRequests("400");
        expectFailedRequests("422");
    }

    @Test
    void aGuestsNameAndTheReasonForRefusingAnotherAreInRussian() {
        firstVisit(desktop().setLocale("ru"), "/account");
        expectFailedRequests("422");
        expect("h1").hasText(Pattern.compile("Гость \\d{5}"));

        page.fill("[name=displayName]", "Модератор");
        page.keyboard().press("Enter");
        expect("#profile .failure").hasText("Это имя не подходит. Его можно принять за имя сотрудника сайта.");
        page.fill("[name=displayName]", "fuck");
        page.keyboard().press("Enter");
        expect("#profile .failure").containsText("В нём есть грубое");
    }

    @Test
    void aFieldAtFaultIsNamedByItsLabelAndFocused() {
        open("/account");
        page.fill("[name=username]", "марина");
        page.fill("[name=password]", "мало");
        button("Создать аккаунт").click();
        expect(".failure").containsText("Проверьте поле «Пароль». Нужно от 8 до");
        expect(".failure").hasText(NO_ENGLISH);
        expect("[name=password]").isFocused();

        page.fill("[name=username]", "два слова");
        page.fill("[name=password]", "достаточно длинный");
        button("Создать аккаунт").click();
        expect(".failure").containsText("Проверьте поле «Логин». Можно использовать буквы");
    }

    @Test
    void aFileAtFaultIsExplainedWithItsPlace() {
        open("/make");
        upload("broken.ipuz", "{\"version\": \"http://ipuz.org/v2\",\n\"kind\": [");
        expect(".failure").containsText("скачайте его заново. Проверьте строку 2.");
        expect(".failure").hasText(NO_ENGLISH);
    }

    @Test
    @AsShipped
    void everyRuleThatTheServerCanNameHasItsWords() {
        for (BrokenRule rule : BrokenRule.values()) {
            Object words = page.evaluate("""
                    async (rule) => (await import('./js/i18n/facts.js'))
                      .particularsOf({ code: 'invalid-field', facts: { rule, letter: 'Я', min: 1, max: 5, actual: 9 } })
                    """, EnumNames.of(rule));
            assertThat((String) words).as(rule.name()).containsPattern("[а-я]").doesNotContain("undefined");
        }
    }

    @Test
    void aResultIsSharedUnderTheGamesRussianName() {
        leaveTheBoards(otherDevice());
        Map.of("/runs", "run", "/hurdle-sessions", "hurdle", "/crossword-games", "crossword")
                .forEach((collection, kind) -> {
                    String game = otherDevice().start(collection, Map.of("daily", "today"));
                    otherDevice().post(game + "/end").expect(200);
                    open("/" + kind + "/" + Oracle.idOf(game));
                    button("Поделиться").click();
                    expect(".result .shared").isVisible();
                    String text = (String) page.evaluate("navigator.clipboard.readText()");
                    assertThat(text)
                            .startsWith("Gridhall · ")
                            .containsPattern("\n" + server.address() + "/shared/[\\w-]+$");
                    assertThat(text.lines().count()).isGreaterThan(2);
                    assertThat(text.replaceAll("Gridhall|English|http.*", "")).matches(NO_ENGLISH);
                });
    }

    private void upload(String name, String text) {
        page.setInputFiles("[type=file]", new FilePayload(name, "application/octet-stream", text.getBytes(UTF_8)));
        button("Загрузить").click();
    }
}
