package dev.gridhall.challenge;

import dev.gridhall.challenge.hosting.ChallengeRepository;
import dev.gridhall.daily.DailyDates;
import dev.gridhall.group.GroupView;
import dev.gridhall.group.Groups;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Finds the challenges that a player may see: their groups', or any without a group whose id they know. */
@Service
public class Challenges {
    private final ChallengeRepository repository;
    private final Groups groups;
    private final Clock clock;

    Challenges(ChallengeRepository repository, Groups groups, Clock clock) {
        this.repository = repository;
        this.groups = groups;
        this.clock = clock;
    }

    /** The challenge that a request for a game names, or null for an ordinary game. */
    public @Nullable Challenge chosen(String game, PlayerId playerId, ChallengeChoice choice, LocalDate today) {
        UUID id = choice.challengeId();
        if (id == null) {
            LocalDate date = DailyDates.parse(choice.daily(), today);
            return date == null ? null : new Daily(date);
        }
        if (choice.daily() != null) {
            throw Reason.INVALID_FIELD.because("Send challengeId or daily, not both.");
        }
        return find(playerId, id).requireGame(game);
    }

    /** Whether the challenge has closed or been deleted. */
    public boolean isOver(UUID id) {
        return current(id)
                .map(challenge -> challenge.phase(clock.instant()) == HostedChallenge.Phase.CLOSED)
                .orElse(true);
    }

    /** Finds a challenge without checking who may see it. Returns empty if it has been deleted. */
    public Optional<HostedChallenge> current(UUID id) {
        return repository.findById(id);
    }

    public Seen find(PlayerId playerId, UUID id) {
        return repository.findById(id).flatMap(found -> seenBy(playerId, found)).orElseThrow(() -> notFound(id));
    }

    public Seen lock(PlayerId playerId, UUID id) {
        return repository.lock(id).flatMap(found -> seenBy(playerId, found)).orElseThrow(() -> notFound(id));
    }

    private Optional<Seen> seenBy(PlayerId playerId, HostedChallenge challenge) {
        UUID groupId = challenge.groupId();
        return groupId == null
                ? Optional.of(new Seen(playerId, challenge, null))
                : groups.find(playerId, groupId).map(group -> new Seen(playerId, challenge, group));
    }

    private static Refusal notFound(UUID id) {
        return Reason.NOT_FOUND.because(
                "There is no challenge %s, or it is in a group that you are not in.".formatted(id));
    }

    /** A challenge and its group, as one player sees them. */
    public record Seen(
            PlayerId playerId,
            HostedChallenge challenge,
            @Nullable GroupView group) {
        public @Nullable PlayerId ownerId() {
            return group == null ? challenge.ownerId() : group.ownerId();
        }

        boolean isOwn() {
            return playerId.equals(ownerId());
        }

        public Seen requireOwn() {
            if (!isOwn()) {
                throw Reason.FORBIDDEN.because("Only the challenge's owner can do this.");
            }
            return this;
        }

        HostedChallenge requireGame(String game) {
            if (!challenge.game().equals(game)) {
                throw Reason.NOT_FOUND.because(
                        "This is a %s challenge, not a %s one.".formatted(challenge.game(), game));
            }
            return challenge;
        }
    }

    public void deleteAll(List<UUID> ids) {
        repository.deleteAllByIdInBatch(ids);
    }
}
