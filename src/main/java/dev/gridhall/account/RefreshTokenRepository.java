package dev.gridhall.account;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;

interface RefreshTokenRepository extends JpaRepository<RefreshToken, UUID> {

    @Query("select t.playerId from RefreshToken t where t.tokenHash = :tokenHash and t.expiresAt > :now")
    Optional<UUID> findOwner(String tokenHash, Instant now);

    Optional<RefreshToken> findByTokenHash(String tokenHash);

    @Query("""
            select count(t) > 0 from RefreshToken t
            where t.playerId = :playerId and t.signInId = :signInId and t.generation > :generation
                and t.usedAt is not null""")
    boolean hasUsedSuccessor(UUID playerId, UUID signInId, int generation);

    @Query(
            "select t.signInId as id, max(t.expiresAt) as expiresAt from RefreshToken t where t.playerId = :playerId group by t.signInId")
    List<SignIn> findSignIns(UUID playerId);

    @Modifying
    @Query("delete from RefreshToken t where t.playerId = :playerId and t.signInId = :signInId")
    void deleteSignIn(UUID playerId, UUID signInId);

    @Modifying
    @Query("delete from RefreshToken t where t.expiresAt < :now")
    void deleteExpired(Instant now);

    record SignIn(UUID id, Instant expiresAt) {}
}
