package dev.gridhall.group;

import dev.gridhall.platform.database.Sql;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.PlayerSql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class Members {
    private static final String SELECT =
            """
            select m.player_id, m.joined_at, m.player_id = g.owner_id as is_owner, m.enrolled and %s as is_enrolled,
                   coalesce(m.nickname, %s) as display_name
            from group_member m join player_group g on g.id = m.group_id where m.present and m.group_id = ?""".formatted(PlayerSql.isGuest("m.player_id"), PlayerSql.displayName("m.player_id"));

    /** Orders members so that, of two with the same name, the first keeps it and the second gets a number added. */
    private static final String BY_CLAIM_TO_NAME =
            " order by m.named_by_owner desc, m.nickname is null, m.joined_at, m.player_id";

    private static final String ONE = " where group_id = ? and player_id = ?";

    private final JdbcClient jdbc;

    Members(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Lists the group's members, the longest-standing first. */
    List<Member> of(UUID groupId) {
        return list(SELECT, groupId);
    }

    List<Member> notBannedOf(UUID groupId) {
        return list(SELECT + " and not " + PlayerSql.isBanned("m.player_id"), groupId);
    }

    Optional<Member> find(UUID groupId, PlayerId playerId) {
        return jdbc.sql(SELECT + " and m.player_id = ?")
                .params(groupId, playerId)
                .query(Members::read)
                .optional();
    }

    int count(UUID groupId) {
        return jdbc.sql("select count(*) from group_member where present and group_id = ?")
                .param(groupId)
                .query(Integer.class)
                .single();
    }

    /** Lists the ids of the player's groups, the most recently joined first. */
    List<UUID> groupsOf(PlayerId playerId) {
        return jdbc.sql(
                        "select group_id from group_member where present and player_id = ? order by joined_at desc, group_id")
                .param(playerId)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Finds these players' nicknames in the groups that every one of the viewers is in. The latest group wins. */
    Map<PlayerId, String> nicknamesKnownTo(List<PlayerId> viewers, List<PlayerId> named) {
        Map<PlayerId, String> nicknames = new HashMap<>();
        jdbc.sql("""
                        select player_id, nickname from group_member
                        where player_id in (:named) and present and nickname is not null and group_id in (
                            select group_id from group_member where player_id in (:viewers) and present
                            group by group_id having count(*) = :count)
                        order by joined_at, group_id""")
                .params(Map.of("named", named, "viewers", viewers, "count", viewers.size()))
                .query(row -> {
                    nicknames.put(PlayerId.in(row, "player_id"), row.getString("nickname"));
                });
        return nicknames;
    }

    /** @param enrolled whether the owner made this player, and so also chose the nickname */
    void add(UUID groupId, PlayerId playerId, @Nullable String nickname, boolean enrolled, Instant now) {
        jdbc.sql("""
                        insert into group_member (group_id, player_id, joined_at, named_by_owner, enrolled, nickname)
                        values (?, ?, ?, ?, ?, ?)""")
                .params(groupId, playerId, Sql.timestamp(now), enrolled, enrolled)
                .param(nickname)
                .update();
    }

    /** Sets a member's nickname. Returns false if the owner chose the current one and the caller is not the owner. */
    boolean rename(UUID groupId, PlayerId playerId, String nickname, boolean byOwner) {
        return jdbc.sql("update group_member set nickname = ?, named_by_owner = ?" + ONE
                                + " and (? or not named_by_owner)")
                        .params(nickname, byOwner, groupId, playerId, byOwner)
                        .update()
                == 1;
    }

    int dropOwnNicknames(PlayerId playerId) {
        return jdbc.sql("""
                update group_member set nickname = null, named_by_owner = false where player_id = :player and nickname is not null
                   and (not named_by_owner or group_id in (select id from player_group where owner_id = :player))""").param("player", playerId).update();
    }

    /** Moves a membership, unless both have one. It clears {@code enrolled}, to keep the owner out of the account. */
    void transfer(UUID groupId, PlayerId from, PlayerId to) {
        jdbc.sql("update group_member set player_id = ?, enrolled = false" + ONE
                        + " and not exists (select 1 from group_member" + ONE + ")")
                .params(to, groupId, from, groupId, to)
                .update();
    }

    List<UUID> groupsLeftBy(PlayerId playerId) {
        return jdbc.sql("select group_id from group_member where not present and player_id = ?")
                .param(playerId)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Removes a member. A nickname that the owner gave is kept, in case the member rejoins. */
    void remove(UUID groupId, PlayerId playerId) {
        jdbc.sql("delete from group_member" + ONE + " and not named_by_owner")
                .params(groupId, playerId)
                .update();
        jdbc.sql("update group_member set present = false" + ONE)
                .params(groupId, playerId)
                .update();
    }

    /** Restores a former member whose owner-given nickname was kept. Returns false if there is no such member. */
    boolean bringBack(UUID groupId, PlayerId playerId, Instant now) {
        return jdbc.sql("update group_member set present = true, joined_at = ?" + ONE + " and not present")
                        .params(Sql.timestamp(now), groupId, playerId)
                        .update()
                == 1;
    }

    List<String> namesKeptFor(PlayerId playerId) {
        return jdbc.sql(
                        "select nickname from group_member where player_id = ? and not present and nickname is not null")
                .param(playerId)
                .query((row, number) -> row.getString(1))
                .list();
    }

    void forgetEnrolments(UUID groupId) {
        jdbc.sql("update group_member set enrolled = false where group_id = ?")
                .param(groupId)
                .update();
    }

    private List<Member> list(String query, UUID groupId) {
        List<Member> all = jdbc.sql(query + BY_CLAIM_TO_NAME)
                .param(groupId)
                .query(Members::read)
                .list();
        return TakenNames.toldApart(all).stream()
                .sorted(Comparator.comparing(Member::joinedAt))
                .toList();
    }

    private static Member read(ResultSet row, int number) throws SQLException {
        return new Member(
                PlayerId.in(row, "player_id"),
                row.getString("display_name"),
                row.getBoolean("is_owner"),
                row.getBoolean("is_enrolled"),
                Sql.instant(row, "joined_at"));
    }
}
