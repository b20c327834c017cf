package dev.gridhall.account;

import dev.gridhall.account.password.CredentialsRepository;
import dev.gridhall.account.tokens.SignIns;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import org.springframework.stereotype.Service;

/** An operator's actions on an account. The caller must be in a transaction and hold the player's lock. */
@Service
public class Accounts {

    private final SignIns signIns;
    private final CredentialsRepository credentials;
    private final Players players;

    Accounts(SignIns signIns, CredentialsRepository credentials, Players players) {
        this.signIns = signIns;
        this.credentials = credentials;
        this.players = players;
    }

    public void ban(Player player) {
        signIns.suspendAll(player.id());
        players.setBanned(player, true);
    }

    /** Lifts a ban. A registered player must sign in again; a guest may be unable to, so keeps their sign-ins. */
    public void unban(Player player) {
        players.setBanned(player, false);
        if (!player.isGuest()) {
            signIns.endAll(player.id());
        }
    }

    /** Returns a new recovery code, and invalidates the old one. */
    public String replaceRecoveryCode(Player player) {
        return credentials
                .findByPlayerId(player.id())
                .orElseThrow(() -> Reason.NOT_REGISTERED.because("This player has no username to recover."))
                .replaceRecoveryCode()
                .text();
    }
}
