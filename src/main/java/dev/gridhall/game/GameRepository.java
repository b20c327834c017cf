package dev.gridhall.game;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.NoRepositoryBean;

@NoRepositoryBean
public interface GameRepository<G extends Game<?>> extends JpaRepository<G, UUID> {

    /** Unlike {@code findById}, it opens no transaction. */
    @Query("select g from #{#entityName} g where g.id = :id")
    Optional<G> findRow(UUID id);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    @Query("select g from #{#entityName} g where g.id = :id")
    Optional<G> lockRow(UUID id);

    @Query("""
            select g from #{#entityName} g
            where g.playerId = :playerId and (g.startTime, g.id) < (:time, :id)
                and (g.endTime is null and :active = true or g.endTime is not null and :ended = true)
            order by g.startTime desc, g.id desc""")
    List<G> findOlder(UUID playerId, boolean active, boolean ended, Instant time, UUID id, Limit limit);

    /** As {@link #findOlder}. A game that has kinds beyond {@code Include.BASIC} gives this a query that leaves them out. */
    default List<G> findOlderBasic(UUID playerId, boolean active, boolean ended, Instant time, UUID id, Limit limit) {
        return findOlder(playerId, active, ended, time, id, limit);
    }

    /** As {@link #findOlder}. A game that can be shared gives this a query that adds those of other hosts. */
    default List<G> findOlderWithShared(
            UUID playerId, boolean active, boolean ended, Instant time, UUID id, Limit limit) {
        return findOlder(playerId, active, ended, time, id, limit);
    }

    List<G> findByPlayerIdAndDailyDateOrderByStartTime(UUID playerId, LocalDate dailyDate);

    List<G> findByPlayerIdAndDailyDateBetweenOrderByStartTime(UUID playerId, LocalDate first, LocalDate last);

    int countByPlayerIdAndEndTimeIsNull(UUID playerId);

    @Modifying
    @Query("update #{#entityName} g set g.ranked = false, g.version = g.version + 1 where g.id = :id and g.ranked")
    void unrank(UUID id);

    @Modifying
    @Query("update #{#entityName} g set g.playerId = :to where g.playerId = :from")
    void transfer(UUID from, UUID to);

    @Modifying
    @Query(
            "update #{#entityName} g set g.answersAt = :answersAt, g.version = g.version + 1 where g.challengeId = :challengeId")
    void moveAnswers(UUID challengeId, @Nullable Instant answersAt);
}
