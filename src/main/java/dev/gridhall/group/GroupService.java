package dev.gridhall.group;

import dev.gridhall.platform.Text;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.retry.Retries;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.player.Players;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Creates and lists groups, and lets an owner change or delete one. */
@Service
class GroupService {
    private static final int NAME_LENGTH = 80;

    private final GroupRepository repository;
    private final Groups groups;
    private final Memberships memberships;
    private final Players players;
    private final Retries retries;
    private final Clock clock;

    GroupService(
            GroupRepository repository,
            Groups groups,
            Memberships memberships,
            Players players,
            Retries retries,
            Clock clock) {
        this.repository = repository;
        this.groups = groups;
        this.memberships = memberships;
        this.players = players;
        this.retries = retries;
        this.clock = clock;
    }

    GroupView create(KeyedRequest keyed, String name, @Nullable String nickname) {
        PlayerId ownerId = keyed.playerId();
        UUID groupId = retries.createOnce(keyed, () -> () -> {
            players.lock(ownerId);
            PlayerGroup group = repository.saveAndFlush(
                    new PlayerGroup(ownerId, Text.line("name", name, NAME_LENGTH), clock.instant()));
            memberships.admit(group, ownerId, nickname);
            return group.id();
        });
        return groups.read(ownerId, groupId);
    }

    Page<GroupView> list(PlayerId playerId, Paging paging) {
        Page<UUID> ids = Page.slice(groups.idsOf(playerId), paging);
        return new Page<>(groups.findAll(playerId, ids.items()), ids.nextCursor());
    }

    @Transactional
    GroupView change(PlayerId playerId, UUID groupId, GroupChange change) {
        PlayerGroup group = groups.lockAsOwner(playerId, groupId);
        if (change.name() != null) {
            group.rename(Text.line("name", change.name(), NAME_LENGTH));
        }
        if (change.joinOpen() != null) {
            group.allowJoining(change.joinOpen());
        }
        if (change.ownerId() != null) {
            group.handTo(groups.member(groupId, change.ownerId()).playerId());
        }
        return groups.read(playerId, groupId);
    }

    @Transactional
    GroupView replaceCode(PlayerId playerId, UUID groupId) {
        groups.lockAsOwner(playerId, groupId).replaceCode();
        return groups.read(playerId, groupId);
    }

    @Transactional
    void delete(PlayerId playerId, UUID groupId) {
        repository.delete(groups.lockAsOwner(playerId, groupId));
    }

    @Schema(description = "Fields that are left out or null stay as they are.")
    record GroupChange(
            @Nullable String name,
            @Nullable Boolean joinOpen,

            @Schema(description = "A member, to hand the group over to.") @Nullable
            PlayerId ownerId) {}
}
