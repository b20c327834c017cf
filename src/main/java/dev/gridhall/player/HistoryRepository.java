package dev.gridhall.player;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;

interface HistoryRepository extends JpaRepository<HistoryEntry, UUID> {

    @Query("""
            select h from HistoryEntry h
            where h.playerId = :playerId and (h.endTime, h.id) < (:time, :id) and (h.variant is null or :variants = true)
              and (:game is null or h.game = :game)
            order by h.endTime desc, h.id desc""")
    List<HistoryEntry> findOlder(
            UUID playerId, @Nullable String game, boolean variants, Instant time, UUID id, Limit limit);

    List<HistoryEntry> findByPlayerIdAndGameAndGameIdIsNotNull(UUID playerId, String game);

    List<HistoryEntry> findByPlayerIdAndGameAndGameIdIsNull(UUID playerId, String game);

    Optional<HistoryEntry> findByPlayerIdAndGameIdAndRankedIsTrue(UUID playerId, UUID gameId);

    @Modifying
    @Query("delete from HistoryEntry h where h.playerId = :playerId and h.gameId is null")
    void deleteImported(UUID playerId);

    void deleteByPlayerIdAndGameId(UUID playerId, UUID gameId);

    int countByPlayerIdAndGameIdIsNull(UUID playerId);

    @Modifying(flushAutomatically = true)
    @Query("update HistoryEntry h set h.playerId = :to where h.playerId = :from")
    void transfer(UUID from, UUID to);
}
