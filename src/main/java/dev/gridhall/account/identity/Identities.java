package dev.gridhall.account.identity;

import dev.gridhall.account.oidc.Provider;
import dev.gridhall.account.oidc.Providers;
import dev.gridhall.account.password.CredentialsRepository;
import dev.gridhall.account.tokens.SignIns;
import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.Text;
import dev.gridhall.platform.database.Sql;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * Manages players' links to accounts at OpenID Connect providers. A player has at most one link per provider. A link is
 * keyed by issuer and subject, as an e-mail address can change hands.
 */
@Service
public class Identities implements PersonalData.WithoutProgress {

    private final JdbcClient jdbc;
    private final CredentialsRepository credentials;
    private final Providers providers;
    private final SignIns signIns;
    private final Players players;
    private final Clock clock;

    Identities(
            JdbcClient jdbc,
            CredentialsRepository credentials,
            Providers providers,
            SignIns signIns,
            Players players,
            Clock clock) {
        this.jdbc = jdbc;
        this.credentials = credentials;
        this.providers = providers;
        this.signIns = signIns;
        this.players = players;
        this.clock = clock;
    }

    Optional<PlayerId> ownerOf(Provider provider, String subject) {
        return jdbc.sql("select player_id from linked_identity where issuer = ? and subject = ?")
                .params(provider.issuer(), subject)
                .query((row, number) -> PlayerId.in(row, "player_id"))
                .optional();
    }

    /** Links a player to a provider account, after which they are not a guest. The caller holds the player's lock. */
    void link(Player player, Provider provider, String subject) {
        if (of(player.id()).stream().anyMatch(link -> link.issuer().equals(provider.issuer()))) {
            throw Reason.PROVIDER_ALREADY_LINKED.because(
                    "This player is linked to another %s account. Unlink that one first.".formatted(provider.name()));
        }
        jdbc.sql("""
                        insert into linked_identity (id, player_id, provider, issuer, subject, linked_at)
                        values (?, ?, ?, ?, ?, ?)""")
                .params(UUID.randomUUID(), player.id(), provider.id(), provider.issuer(), subject)
                .param(Sql.timestamp(clock.instant()))
                .update();
        signIns.endCodeSignIns(player);
        player.signInThroughProvider();
    }

    @Transactional
    void unlink(PlayerId playerId, String providerId) {
        players.lock(playerId);
        List<Identity> all = of(playerId);
        Identity leaving = all.stream()
                .filter(link -> link.provider().equals(providerId))
                .findFirst()
                .orElseThrow(() -> Reason.NOT_FOUND.because(
                        "This player is not linked to a provider %s.".formatted(Text.quote(providerId))));
        boolean otherProvider = all.stream()
                .anyMatch(link -> !link.equals(leaving)
                        && providers.withIssuer(link.issuer()).isPresent());
        if (!otherProvider && !hasPassword(playerId)) {
            throw Reason.LAST_WAY_IN.because(
                    "This is the player's only way to sign in. First link another provider, or register a password.");
        }
        jdbc.sql("delete from linked_identity where player_id = ? and issuer = ?")
                .params(playerId, leaving.issuer())
                .update();
        // Other devices are signed out, since they may have signed in through this provider.
        signIns.endAllButCallers(playerId);
    }

    /** Removes all of a player's provider links, and returns them. The caller holds the player's lock. */
    public List<Identity> unlinkAll(PlayerId playerId) {
        List<Identity> all = of(playerId);
        jdbc.sql("delete from linked_identity where player_id = ?")
                .param(playerId)
                .update();
        return all;
    }

    public List<Identity> of(PlayerId playerId) {
        return jdbc.sql("select * from linked_identity where player_id = ? order by issuer")
                .param(playerId)
                .query((row, number) -> identityIn(row))
                .list();
    }

    public boolean hasPassword(PlayerId playerId) {
        return credentials.findByPlayerIdAndPasswordHashNotNull(playerId).isPresent();
    }

    @Override
    public Map<String, Object> export(PlayerId playerId) {
        return Map.of("identities", of(playerId));
    }

    /** A provider that has been removed from the settings is shown by the id that it had when the link was made. */
    private Identity identityIn(ResultSet row) throws SQLException {
        Optional<Provider> provider = providers.withIssuer(row.getString("issuer"));
        return new Identity(
                provider.map(Provider::id).orElse(row.getString("provider")),
                provider.map(Provider::name).orElse(row.getString("provider")),
                row.getString("issuer"),
                row.getString("subject"),
                Sql.instant(row, "linked_at"));
    }

    public record Identity(
            @Schema(description = "The provider's id.") String provider,
            @Schema(description = "The provider's name.") String name,
            String issuer,

            @Schema(description = "The provider's id for the user.")
            String subject,

            Instant linkedAt) {}
}
