package dev.gridhall.account;

import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;

interface CredentialsRepository extends JpaRepository<Credentials, UUID> {

    Optional<Credentials> findByUsernameKey(String usernameKey);

    Optional<Credentials> findByPlayerId(UUID playerId);
}
