package dev.gridhall.account;

import dev.gridhall.player.Players;
import dev.gridhall.player.Profile;
import dev.gridhall.player.ProfileService;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
class GuestMerges {
    private final SignIns signIns;
    private final Players players;
    private final ProfileService profiles;

    GuestMerges(SignIns signIns, Players players, ProfileService profiles) {
        this.signIns = signIns;
        this.players = players;
        this.profiles = profiles;
    }

    @Transactional
    Profile merge(String guestsRefreshToken, UUID playerId) {
        UUID guestId = signIns.ownerOf(guestsRefreshToken).orElseThrow(GuestMerges::noSuchGuest);
        // In one order, so that two merges cannot wait for each other. The guest may have gone by its turn.
        Stream.of(guestId, playerId).sorted().forEach(players::lockIfThere);
        if (signIns.ownerOf(guestsRefreshToken).isEmpty()) {
            throw noSuchGuest();
        }
        if (guestId.equals(playerId)) {
            throw Reason.NOT_A_GUEST.because("This token is the caller's own. Sign in to the other account first.");
        }
        if (!players.get(guestId).isGuest()) {
            throw Reason.NOT_A_GUEST.because("This token is a registered player's, and only a guest can be merged.");
        }
        players.get(guestId).requireNotBanned();
        players.merge(guestId, playerId);
        return profiles.read(playerId);
    }

    private static Refusal noSuchGuest() {
        return Reason.INVALID_REFRESH_TOKEN.because(
                "The guest's refresh token is unknown, replaced or revoked, or the guest has been merged already.");
    }
}
