package dev.gridhall.browser;

import dev.gridhall.support.FreshNames;
import java.util.Map;

/** Fills in the account page's forms, for the tests that need a registered player. */
abstract class AccountFormsTest extends BrowserTest {

    static final String PASSWORD = "a long password";

    final String username = "player-" + FreshNames.next();

    String register() {
        submit("username", username, "password", PASSWORD);
        String code = page.textContent(".recovery-code").strip();
        button("I have saved it").click();
        expect("main").containsText("Signed in as " + username);
        return code;
    }

    void registerElsewhere() {
        server.stranger()
                .post("/auth/register", Map.of("username", username, "password", PASSWORD))
                .expect(201);
    }

    void signIn() {
        choose("Sign in");
        submit("username", username, "password", PASSWORD);
        expect("main").containsText("Signed in as " + username);
    }

    void clearStorage() {
        page.evaluate("localStorage.clear()");
        reload();
    }

    /** Fills fields, given as name and value in turn, and presses Enter in the last. */
    void submit(String... fields) {
        for (int index = 0; index < fields.length; index += 2) {
            page.fill("input[name=" + fields[index] + "]", fields[index + 1]);
        }
        page.keyboard().press("Enter");
    }
}
