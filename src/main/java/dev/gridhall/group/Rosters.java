package dev.gridhall.group;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.account.SignInCode;
import dev.gridhall.account.SignInCodes;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.Budget;
import dev.gridhall.platform.limits.Guess;
import dev.gridhall.platform.limits.RateLimiter;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Lets a group's owner create pupils' accounts, each a guest with a sign-in code. */
@Service
class Rosters {
    private final Groups groups;
    private final Memberships memberships;
    private final Members members;
    private final Players players;
    private final SignInCodes codes;
    private final RateLimiter limiter;
    private final Clock clock;

    Rosters(
            Groups groups,
            Memberships memberships,
            Members members,
            Players players,
            SignInCodes codes,
            RateLimiter limiter,
            Clock clock) {
        this.groups = groups;
        this.memberships = memberships;
        this.members = members;
        this.players = players;
        this.codes = codes;
        this.limiter = limiter;
        this.clock = clock;
    }

    /** Creates all the pupils or none. Each counts against the IP address's rate limit for new guests. */
    @Transactional
    List<Pupil> enrol(PlayerId ownerId, UUID groupId, List<String> nicknames, String address) {
        Player owner = players.lock(ownerId);
        groups.lockAsOwner(ownerId, groupId);
        memberships.requireRoom(groupId, nicknames.size());
        TakenNames taken = TakenNames.by(members.of(groupId).stream());
        List<String> names = new ArrayList<>();
        for (String nickname : nicknames) {
            String field = "nicknames[" + names.size() + "]";
            names.add(taken.require(field, memberships.checked(field, nickname)));
        }
        Guess allowance = new Guess(limiter);
        names.forEach(name -> allowance.charge(Budget.GUESTS, RateLimiter.network(address)));

        List<Pupil> pupils = new ArrayList<>();
        for (String name : names) {
            Player pupil = players.createPupilOf(owner);
            // Each pupil joins a millisecond after the last, so that member lists keep the roster's order.
            members.add(groupId, pupil.id(), name, true, clock.instant().plusMillis(pupils.size()));
            pupils.add(new Pupil(pupil.id(), name, codes.issueForTeacher(pupil)));
        }
        return pupils;
    }

    @Transactional
    SignInCode replaceCode(PlayerId ownerId, UUID groupId, PlayerId playerId) {
        players.lockIfThere(playerId);
        groups.lockAsOwner(ownerId, groupId);
        if (!groups.member(groupId, playerId).enrolled()) {
            throw Reason.FORBIDDEN.because(
                    "Only a pupil whom this group made, and who has no password or provider, gets a code from its owner.");
        }
        return codes.issueForTeacher(players.get(playerId));
    }

    record Pupil(
            PlayerId playerId,
            String nickname,
            @JsonUnwrapped SignInCode code) {}
}
