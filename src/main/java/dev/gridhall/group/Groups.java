package dev.gridhall.group;

import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** Reads and locks groups on a player's behalf. A non-member gets "not found", as if the group did not exist. */
@Service
public class Groups {
    private final GroupRepository groups;
    private final Members members;

    Groups(GroupRepository groups, Members members) {
        this.groups = groups;
        this.members = members;
    }

    public GroupView read(PlayerId playerId, UUID groupId) {
        return find(playerId, groupId).orElseThrow(() -> notFound(groupId));
    }

    public Optional<GroupView> find(PlayerId playerId, UUID groupId) {
        return members.find(groupId, playerId)
                .flatMap(member -> groups.findById(groupId).map(group -> group.seenBy(member, members.count(groupId))));
    }

    /** Lists the group's members, the longest-standing first. */
    public List<Member> members(PlayerId playerId, UUID groupId) {
        return seenBy(playerId, groupId, members.of(groupId));
    }

    /** The members who appear in the group's results, which is all who are not banned. */
    public List<Member> competitors(PlayerId playerId, UUID groupId) {
        return seenBy(playerId, groupId, members.notBannedOf(groupId));
    }

    private static List<Member> seenBy(PlayerId playerId, UUID groupId, List<Member> all) {
        if (all.stream().noneMatch(member -> member.playerId().equals(playerId))) {
            throw notFound(groupId);
        }
        return all;
    }

    /** Finds the nicknames of these players that all the viewers may see, being members of the same group. */
    public Map<PlayerId, String> nicknamesKnownTo(List<PlayerId> viewers, List<PlayerId> named) {
        return viewers.isEmpty() || named.isEmpty() ? Map.of() : members.nicknamesKnownTo(viewers, named);
    }

    /** Reads these groups, leaving out any that the player has left meanwhile. */
    List<GroupView> findAll(PlayerId playerId, List<UUID> groupIds) {
        return groupIds.stream().flatMap(id -> find(playerId, id).stream()).toList();
    }

    public List<UUID> idsOf(PlayerId playerId) {
        return members.groupsOf(playerId);
    }

    /** Removes the nicknames that the player chose, when an operator renames them. Returns how many were removed. */
    public int dropNicknames(PlayerId playerId) {
        return members.dropOwnNicknames(playerId);
    }

    /** Checks that the player owns the group, and locks the group until the caller's transaction ends. */
    public void holdAsOwner(PlayerId playerId, UUID groupId) {
        lockAsOwner(playerId, groupId);
    }

    public Member member(UUID groupId, PlayerId playerId) {
        return members.find(groupId, playerId)
                .orElseThrow(() -> Reason.NOT_FOUND.because("The group has no member " + playerId + "."));
    }

    PlayerGroup lockAsOwner(PlayerId playerId, UUID groupId) {
        PlayerGroup group = lockAsMember(playerId, groupId);
        if (!group.isOwnedBy(playerId)) {
            throw onlyTheOwner();
        }
        return group;
    }

    PlayerGroup lockAsMember(PlayerId playerId, UUID groupId) {
        return groups.lock(groupId)
                .filter(group -> members.find(groupId, playerId).isPresent())
                .orElseThrow(() -> notFound(groupId));
    }

    static Refusal onlyTheOwner() {
        return Reason.FORBIDDEN.because("Only the group's owner can do this.");
    }

    static Refusal notFound(UUID groupId) {
        return Reason.NOT_FOUND.because("You are in no group " + groupId + ".");
    }

    /** Published in the transaction in which a member leaves or is removed, while they are locked. */
    public record MemberLeft(UUID groupId, PlayerId playerId) {}
}
