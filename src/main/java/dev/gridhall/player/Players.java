package dev.gridhall.player;

import dev.gridhall.platform.PersonalData;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Creates, finds and deletes players. */
@Service
public class Players {

    private final PlayerRepository repository;
    private final KnownThemes knownThemes;

    /** Found when needed, since most of them use this service. */
    private final ObjectProvider<PersonalData> personalData;

    private final Clock clock;

    Players(
            PlayerRepository repository,
            KnownThemes knownThemes,
            ObjectProvider<PersonalData> personalData,
            Clock clock) {
        this.repository = repository;
        this.knownThemes = knownThemes;
        this.personalData = personalData;
        this.clock = clock;
    }

    public Player create(@Nullable String timeZone, @Nullable String language) {
        return repository.saveAndFlush(new Player(
                GuestNames.next(),
                TimeZones.readAtSignUp(Objects.requireNonNullElse(timeZone, "UTC"), clock.instant()),
                knownThemes.language(Objects.requireNonNullElse(language, "en")),
                clock.instant()));
    }

    public Player get(UUID id) {
        return repository.findById(id).orElseThrow(Players::gone);
    }

    /** Does not load the player, so it may come before {@link #lock}. */
    public ZoneId zoneOf(UUID id) {
        return repository.findTimeZone(id).orElseThrow(Players::gone);
    }

    /**
     * Loads a player for a change, making other changes to them wait. It must be the transaction's first load of that
     * player, and come before any lock on a game.
     */
    public Player lock(UUID id) {
        return lockIfThere(id).orElseThrow(Players::gone);
    }

    public Optional<Player> lockIfThere(UUID id) {
        return repository.lock(id);
    }

    /** Gives a player all that is a guest's, and deletes the guest. The caller holds both locks. */
    public void merge(UUID guestId, UUID playerId) {
        personalData.forEach(data -> data.reconcile(guestId, playerId));
        personalData.forEach(data -> data.merge(guestId, playerId));
        delete(guestId);
    }

    @Transactional
    public void delete(UUID id) {
        Player player = lock(id);
        personalData.forEach(data -> data.beforeDeletion(id));
        repository.delete(player);
        repository.flush();
        personalData.forEach(data -> data.afterDeletion(id));
    }

    private static Refusal gone() {
        return Reason.UNAUTHENTICATED.because("This account has been deleted.");
    }
}
