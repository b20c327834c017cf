package dev.gridhall.account.password;

import dev.gridhall.platform.Secrets;
import dev.gridhall.platform.id.PlayerId;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The password hash and recovery code hash of a player who has a username. */
@Entity
@SuppressWarnings("UnusedVariable") // Some fields are read only by JPA queries.
public class Credentials {

    @Id
    @GeneratedValue
    private UUID id;

    private PlayerId playerId;
    private String usernameKey;
    private @Nullable String passwordHash;
    private @Nullable String recoveryHash;

    protected Credentials() {}

    Credentials(PlayerId playerId, Username username) {
        this.playerId = playerId;
        this.usernameKey = username.key();
    }

    void rename(Username username) {
        usernameKey = username.key();
    }

    public void changePassword(String newHash) {
        passwordHash = newHash;
    }

    /** Returns a new recovery code, and invalidates the old one. */
    public SecretCode replaceRecoveryCode() {
        SecretCode code = SecretCode.random();
        recoveryHash = code.hash();
        return code;
    }

    public boolean accepts(SecretCode code) {
        return recoveryHash != null && Secrets.equal(recoveryHash, code.hash());
    }

    public boolean hasRecoveryCode() {
        return recoveryHash != null;
    }

    boolean hasSamePasswordAs(Credentials other) {
        return Objects.equals(passwordHash, other.passwordHash);
    }

    public PlayerId playerId() {
        return playerId;
    }

    @Nullable
    String passwordHash() {
        return passwordHash;
    }
}
