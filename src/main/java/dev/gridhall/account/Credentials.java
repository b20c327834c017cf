package dev.gridhall.account;

import dev.gridhall.platform.Secrets;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.util.UUID;

@Entity
class Credentials {

    @Id
    @GeneratedValue
    private UUID id;

    private UUID playerId;
    private String usernameKey;
    private String passwordHash;
    private String recoveryHash;

    protected Credentials() {}

    Credentials(UUID playerId, Username username, String passwordHash, RecoveryCode code) {
        this.playerId = playerId;
        this.usernameKey = username.key();
        this.passwordHash = passwordHash;
        this.recoveryHash = code.hash();
    }

    void changePassword(String newHash) {
        passwordHash = newHash;
    }

    void recover(String newPasswordHash, RecoveryCode nextCode) {
        passwordHash = newPasswordHash;
        recoveryHash = nextCode.hash();
    }

    boolean accepts(RecoveryCode code) {
        return Secrets.equal(recoveryHash, code.hash());
    }

    UUID playerId() {
        return playerId;
    }

    String usernameKey() {
        return usernameKey;
    }

    String passwordHash() {
        return passwordHash;
    }
}
