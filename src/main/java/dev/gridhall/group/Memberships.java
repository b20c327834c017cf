package dev.gridhall.group;

import dev.gridhall.platform.Limits;
import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.Text;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.CodeGuesses;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.player.Players;
import dev.gridhall.player.names.Names;
import dev.gridhall.refusal.Reason;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Handles joining, renaming in and leaving groups. Each change locks the group, after any player's lock. */
@Service
class Memberships implements PersonalData {
    private final GroupRepository repository;
    private final Groups groups;
    private final Members members;
    private final Players players;
    private final CodeGuesses guesses;
    private final Limits limits;
    private final Clock clock;
    private final Names names;
    private final TransactionSteps steps;
    private final ApplicationEventPublisher events;

    Memberships(
            GroupRepository repository,
            Groups groups,
            Members members,
            Players players,
            CodeGuesses guesses,
            Limits limits,
            Clock clock,
            Names names,
            TransactionSteps steps,
            ApplicationEventPublisher events) {
        this.repository = repository;
        this.groups = groups;
        this.members = members;
        this.players = players;
        this.guesses = guesses;
        this.limits = limits;
        this.clock = clock;
        this.names = names;
        this.steps = steps;
        this.events = events;
    }

    @Transactional
    GroupView join(PlayerId playerId, String address, String code, @Nullable String nickname) {
        players.lock(playerId);
        PlayerGroup group = guesses.guess(playerId, address, code, typed -> repository.findOpen(typed.text()))
                .flatMap(repository::lock)
                .orElseThrow(() -> Reason.NOT_FOUND.because(
                        "No group takes this code. It may be mistyped or replaced, or joining may be closed."));
        if (members.find(group.id(), playerId).isEmpty()) {
            admit(group, playerId, nickname);
        }
        return groups.read(playerId, group.id());
    }

    void admit(PlayerGroup group, PlayerId playerId, @Nullable String nickname) {
        requireAtMost(members.groupsOf(playerId).size() + 1);
        requireRoom(group.id(), 1);
        if (!members.bringBack(group.id(), playerId, clock.instant())) {
            String chosen = nickname == null ? null : checked("nickname", nickname);
            namesBesides(group.id(), playerId)
                    .require("nickname", chosen == null ? players.get(playerId).displayName() : chosen);
            members.add(group.id(), playerId, chosen, false, clock.instant());
        }
    }

    void requireRoom(UUID groupId, int newcomers) {
        if (members.count(groupId) + newcomers > limits.groupMembers()) {
            throw Reason.GROUP_FULL
                    .because("A group can have %d members.".formatted(limits.groupMembers()))
                    .atMost(limits.groupMembers());
        }
    }

    @Transactional
    Member rename(PlayerId callerId, UUID groupId, PlayerId playerId, String nickname) {
        PlayerGroup group = lockForMember(callerId, groupId, playerId);
        String name = namesBesides(groupId, playerId).require("nickname", checked("nickname", nickname));
        if (!members.rename(groupId, playerId, name, group.isOwnedBy(callerId))) {
            throw Reason.FORBIDDEN.because("The group's owner gave you this name, so only they can change it.");
        }
        return groups.member(groupId, playerId);
    }

    @Transactional
    void remove(PlayerId callerId, UUID groupId, PlayerId playerId) {
        players.lockIfThere(playerId);
        if (lockForMember(callerId, groupId, playerId).isOwnedBy(playerId)) {
            throw Reason.OWNER_CANNOT_LEAVE.because("Hand the group over to another member first, or delete it.");
        }
        members.remove(groupId, playerId);
        events.publishEvent(new Groups.MemberLeft(groupId, playerId));
    }

    @Override
    public boolean hasProgress(PlayerId playerId) {
        return !members.groupsOf(playerId).isEmpty();
    }

    @Override
    public Map<String, Object> export(PlayerId playerId) {
        List<GroupView> joined = groups.findAll(playerId, groups.idsOf(playerId));
        return Map.of("groups", joined, "formerNicknames", members.namesKeptFor(playerId));
    }

    @Override
    public boolean isShownToOthers(PlayerId playerId) {
        return hasProgress(playerId);
    }

    @Override
    public void requireMergeable(PlayerId guestId, PlayerId playerId) {
        Set<UUID> together = new HashSet<>(members.groupsOf(playerId));
        if (together.addAll(members.groupsOf(guestId))) {
            requireAtMost(together.size());
        }
    }

    /** Moves a guest's memberships. Where both accounts are members, the player keeps their own nickname. */
    @Override
    public void merge(PlayerId guestId, PlayerId playerId) {
        forEachGroupOf(guestId, group -> {
            members.bringBack(group.id(), playerId, clock.instant());
            members.transfer(group.id(), guestId, playerId);
            if (group.isOwnedBy(guestId)) {
                group.handTo(playerId);
            }
        });
        // Nicknames kept for the guest in groups that they have left move to the player too.
        members.groupsLeftBy(guestId).forEach(groupId -> members.transfer(groupId, guestId, playerId));
    }

    /** Removes the player from their groups. A group that they own passes to its longest-standing member. */
    @Override
    public void beforeDeletion(PlayerId playerId) {
        forEachGroupOf(playerId, group -> {
            members.remove(group.id(), playerId);
            if (group.isOwnedBy(playerId)) {
                // The new owner may be a pupil, who must not be able to get classmates' sign-in codes.
                members.forgetEnrolments(group.id());
                members.of(group.id()).stream()
                        .findFirst()
                        .ifPresentOrElse(heir -> group.handTo(heir.playerId()), () -> repository.delete(group));
                repository.flush();
            }
        });
    }

    /** Locks and changes the player's groups in id order, so that two concurrent deletions cannot deadlock. */
    private void forEachGroupOf(PlayerId playerId, Consumer<PlayerGroup> change) {
        steps.forEach(
                members.groupsOf(playerId).stream().sorted(),
                id -> repository.lock(id).ifPresent(change));
    }

    /** Locks the group for a change to one member, which only that member or the owner may make. */
    private PlayerGroup lockForMember(PlayerId callerId, UUID groupId, PlayerId playerId) {
        PlayerGroup group = groups.lockAsMember(callerId, groupId);
        groups.member(groupId, playerId);
        if (!callerId.equals(playerId) && !group.isOwnedBy(callerId)) {
            throw Groups.onlyTheOwner();
        }
        return group;
    }

    private void requireAtMost(int groupCount) {
        if (groupCount > limits.groups()) {
            throw Reason.TOO_MANY_GROUPS
                    .because("A player can be in %d groups. Leave one first.".formatted(limits.groups()))
                    .atMost(limits.groups());
        }
    }

    private TakenNames namesBesides(UUID groupId, PlayerId playerId) {
        return TakenNames.by(
                members.of(groupId).stream().filter(member -> !member.playerId().equals(playerId)));
    }

    String checked(String field, String nickname) {
        return names.requireAllowed(field, Text.line(field, nickname, limits.displayNameLength()));
    }
}
