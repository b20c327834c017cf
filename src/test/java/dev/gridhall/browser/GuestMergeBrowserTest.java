package dev.gridhall.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.gridhall.support.Client;
import dev.gridhall.support.Club;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The offer to bring a guest's progress into an account. */
class GuestMergeBrowserTest extends AccountFormsTest {

    @Test
    void theOfferToMergeIsMadeOnlyToAGuestWhoPlayedAndWaitsForAnAnswer() {
        firstVisit(desktop(), "/account");
        String code = register();

        firstVisit(desktop(), "/account");
        signIn();
        expect(".merge-offer").hasCount(0);

        firstVisit(phone(), "/account");
        otherDevice().start("/runs", null);
        choose("Recover");
        submit("username", username, "recoveryCode", code, "newPassword", "another password");
        button("I have saved it").click();
        expect(".merge-offer").isVisible();
        reload();
        button("Leave it behind").click();
        confirm();
        expect(".merge-offer").hasCount(0);
        clearStorage();
        expect(".merge-offer").hasCount(0);
        assertThat(otherDevice().read("/runs").path("items")).isEmpty();
    }

    @Test
    void acceptingTheOfferBringsTheGuestsGamesOver() {
        firstVisit(desktop(), "/account");
        register();
        firstVisit(phone(), "/account");
        String run = otherDevice().start("/runs", null);
        signIn();

        button("Add to my account").click();

        expect(".merge-offer").hasCount(0);
        assertThat(otherDevice().read("/me").path("username").asString()).isEqualTo(username);
        assertThat(otherDevice().read(run).path("status").asString()).isEqualTo("active");
    }

    @Test
    void aGuestWhoOnlyStartedAMiniOrOnlyJoinedAGroupIsOffered() {
        registerElsewhere();
        firstVisit(desktop(), "/account");
        otherDevice().start("/crossword-games", "{'style': 'mini', 'daily': 'today'}");
        signIn();
        expect(".merge-offer").hasCount(1);

        firstVisit(desktop(), "/account");
        Club.of(server.guest()).admit(otherDevice(), "Pupil");
        signIn();
        expect(".merge-offer").hasCount(1);
        expect(".merge-offer").containsText("Pupil");
    }

    @Test
    void aGuestWithASignInCodeIsLeftOnlyByChoice() {
        registerElsewhere();
        firstVisit(desktop(), "/account");
        String guest = playerId();
        otherDevice().post("/me/sign-in-code").expect(200);
        reload();
        choose("Sign in");

        submit("username", username, "password", PASSWORD);
        expect("dialog").containsText("only that code");
        button("Cancel").click();
        assertThat(playerId()).isEqualTo(guest);

        page.click("form .primary");
        confirm();
        expect("main").containsText("Signed in as " + username);
    }

    @Test
    void aGuestIsOfferedAfterClearedStorageAndASignInByCard() {
        String card = server.guest()
                .post("/me/sign-in-code")
                .expect(200)
                .path("signInCode")
                .asString();
        firstVisit(desktop(), "/");
        otherDevice().start("/runs", null);
        open("/card/" + card);
        clearStorage();

        submit("signInCode", card);

        expect(".merge-offer").hasCount(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyGuestWaitsThroughSignOutsAndAFailedMerge(boolean storageIsCleared) {
        expectFailedRequests("ERR_FAILED");
        registerElsewhere();
        firstVisit(desktop(), "/account");
        String first = otherDevice().start("/runs", null);
        signIn();
        button("Sign out").click();
        expect(".merge-offer").containsText("Add to my progress");
        String second = otherDevice().start("/runs", null);
        open("/account");
        signIn();
        if (storageIsCleared) {
            clearStorage();
        }
        expect(".merge-offer").hasCount(2);

        page.route("**/me/merge", Route::abort, new Page.RouteOptions().setTimes(1));
        button("Add to my account").first().click();
        expect(".notice").containsText("cannot be reached");
        reload();
        for (int left = 1; left >= 0; left--) {
            button("Add to my account").first().click();
            expect(".merge-offer").hasCount(left);
        }

        List.of(first, second).forEach(run -> otherDevice().get(run).expect(200));
        clearStorage();
        expect("main").containsText("Signed in as " + username);
        expect(".merge-offer").hasCount(0);
    }

    @Test
    void aGuestWhoCannotBeReadJustNowGoesOnWaitingForEveryTab() {
        expectFailedRequests("ERR_FAILED");
        registerElsewhere();
        Page first = firstVisit(desktop(), "/account");
        String guestsToken = otherDevice().headers().get("Authorization");
        otherDevice().start("/runs", null);
        on(first.context().newPage());
        open("/account");
        page.route("**/api/v1/me", request -> {
            if (guestsToken.equals(request.request().headers().get("authorization"))) {
                request.abort();
            } else {
                request.resume();
            }
        });

        signIn();

        expect(".merge-offer").hasCount(0);
        on(first);
        expect(".merge-offer").hasCount(1);
    }

    @Test
    void anOfferThatTheReleasedClientStoredIsStillMade() {
        firstVisit(desktop(), "/account");
        register();
        Client guest = server.guest();
        String run = guest.start("/runs", null);
        page.evaluate(
                "offer => localStorage['gridhall.merge-offer'] = JSON.stringify(offer)",
                Map.of("accountId", playerId(), "refreshToken", guest.refreshToken()));
        reload();

        button("Add to my account").click();

        expect(".merge-offer").hasCount(0);
        otherDevice().get(run).expect(200);
    }
}
