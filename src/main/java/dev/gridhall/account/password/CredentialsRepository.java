package dev.gridhall.account.password;

import dev.gridhall.platform.id.PlayerId;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;

public interface CredentialsRepository extends JpaRepository<Credentials, UUID> {

    Optional<Credentials> findByUsernameKey(String usernameKey);

    Optional<Credentials> findByPlayerId(PlayerId playerId);

    Optional<Credentials> findByPlayerIdAndPasswordHashNotNull(PlayerId playerId);
}
