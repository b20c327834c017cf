package dev.gridhall.player;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface HistoryRepository extends JpaRepository<HistoryEntry, UUID> {

    @Query("""
            select h from HistoryEntry h
            where h.playerId = :playerId and (h.endTime, h.id) < (:time, :id)
            order by h.endTime desc, h.id desc""")
    List<HistoryEntry> findOlder(UUID playerId, Instant time, UUID id, Limit limit);

    int countByPlayerIdAndPlayedOnAndGameAndRankedIsTrue(UUID playerId, LocalDate playedOn, String game);
}
