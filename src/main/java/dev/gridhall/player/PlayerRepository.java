package dev.gridhall.player;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Query;

interface PlayerRepository extends JpaRepository<Player, UUID> {

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    @Query("select p from Player p where p.id = :id")
    Optional<Player> lock(UUID id);

    @Query("select p.id from Player p where p.username is null and p.lastSeenAt < :since")
    List<UUID> findIdleGuests(Instant since, Limit limit);

    @Query("select p.timeZone from Player p where p.id = :id")
    Optional<ZoneId> findTimeZone(UUID id);
}
