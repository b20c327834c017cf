package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.Oracle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a banned player sees, and what the next person on the device finds. */
class BanBrowserTest extends AccountFormsTest {

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBannedPlayerReadsTheReasonAndSignsOutForTheNextPerson(boolean storageIsCleared) {
        expectFailedRequests("401");
        expectFailedRequests("403");
        firstVisit(desktop(), "/account");
        register();
        String banned = playerId();
        moderate(banned, "{'banned': true, 'reason': 'Rude <b>names</b>'}");
        if (storageIsCleared) {
            page.evaluate("localStorage.clear()");
        }
        reload();
        expect("main .callout").containsText("The reason: Rude <b>names</b>");

        button("Sign out").click();

        expect("h1").containsText("Today");
        clearStorage();
        assertThat(playerId()).isNotEqualTo(banned);
        open("/account");
        choose("Sign in");
        submit("username", username, "password", PASSWORD);
        expect(".failure").containsText("The reason: Rude <b>names</b>");
    }

    @Test
    void aBannedGuestWhoSignedOutIsOfferedOnceTheBanIsLifted() {
        expectFailedRequests("401");
        expectFailedRequests("403");
        firstVisit(desktop(), "/");
        String banned = playerId();
        otherDevice().start("/runs", null);
        moderate(banned, "{'banned': true}");
        reload();
        button("Sign out").click();
        expect("h1").containsText("Today");
        expect(".merge-offer").hasCount(0);

        moderate(banned, "{'banned': false}");
        reload();

        expect(".merge-offer").hasCount(1);
    }

    @Test
    void aWaitingGuestOutlastsTheAccountsBanAndClearedStorage() {
        expectFailedRequests("401");
        expectFailedRequests("403");
        registerElsewhere();
        firstVisit(desktop(), "/account");
        otherDevice().start("/runs", null);
        signIn();
        moderate(playerId(), "{'banned': true}");
        clearStorage();

        button("Sign out").click();

        expect(".merge-offer").hasCount(1);
    }

    @Test
    void aWaitingGuestWhoWasBannedWhileStorageWasClearedIsOfferedOnceTheBanIsLifted() {
        registerElsewhere();
        firstVisit(desktop(), "/account");
        String guest = playerId();
        otherDevice().start("/runs", null);
        signIn();
        expect(".merge-offer").hasCount(1);
        moderate(guest, "{'banned': true}");
        clearStorage();
        expect(".merge-offer").hasCount(0);

        moderate(guest, "{'banned': false}");
        page.addInitScript("{ const now = Date.now; Date.now = () => now() + 61 * 60 * 1000; }");
        reload();

        expect(".merge-offer").hasCount(1);
    }

    @Test
    void aBanClosesTheGameOnScreen() {
        expectFailedRequests("401");
        expectFailedRequests("403");
        firstVisit(phone(), "/");
        String game = otherDevice().start("/crossword-games", null);
        page.waitForResponse("**/events", () -> open("/crossword/" + Oracle.idOf(game)));
        gameOnScreen("/crossword-games");

        moderate(playerId(), "{'banned': true, 'reason': 'A script'}");

        expect("main .callout").containsText("The reason: A script");
        expect(".stage").hasCount(0);
    }

    private static void moderate(String playerId, String change) {
        server.operator().send("PATCH", "/admin/players/" + playerId, change).expect(200);
    }
}
