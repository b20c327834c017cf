package dev.gridhall.challenge;

import dev.gridhall.challenge.hosting.ChallengeRepository;
import dev.gridhall.challenge.results.AttemptRows;
import dev.gridhall.challenge.results.AttemptRows.Entrant;
import dev.gridhall.challenge.results.ChallengeAttempt;
import dev.gridhall.challenge.results.ChallengeResult;
import dev.gridhall.challenge.results.GroupResults;
import dev.gridhall.challenge.results.GroupResults.MemberResults;
import dev.gridhall.challenge.results.GroupResults.ResultsColumn;
import dev.gridhall.challenge.results.GroupResults.ShortResult;
import dev.gridhall.group.Groups;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.platform.web.TimeCursor;
import java.time.Clock;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Ranks attempts when they are read. A challenge has no more entrants than a group has members, so they fit in memory. */
@Service
public class ChallengeResults {
    /** The most challenges in one page of a group's results table, which bounds the page's memory. */
    private static final int MAX_COLUMNS = 25;

    private static final Comparator<Ending> BEST_FIRST = Comparator.comparingLong(Ending::score)
            .thenComparingLong(ending -> Objects.requireNonNull(ending.tiebreak()))
            .reversed();

    private final Challenges challenges;
    private final ChallengeRepository repository;
    private final AttemptRows attempts;
    private final Groups groups;
    private final Clock clock;

    ChallengeResults(
            Challenges challenges, ChallengeRepository repository, AttemptRows attempts, Groups groups, Clock clock) {
        this.challenges = challenges;
        this.repository = repository;
        this.attempts = attempts;
        this.groups = groups;
        this.clock = clock;
    }

    /** Lists a challenge's results: ranked players first, then those who ended, are playing or have not started. */
    public List<ChallengeResult> of(PlayerId playerId, UUID challengeId) {
        HostedChallenge challenge = challenges.find(playerId, challengeId).challenge();
        return rank(challenge, entrants(playerId, challenge), attempts.at(List.of(challengeId))).stream()
                .sorted(Comparator.comparing((ChallengeResult result) ->
                                Objects.requireNonNullElse(result.rank(), Integer.MAX_VALUE))
                        .thenComparing(ChallengeResult::status, Comparator.reverseOrder()))
                .toList();
    }

    public GroupResults ofGroup(PlayerId playerId, UUID groupId, Paging paging) {
        return table(groupId, members(playerId, groupId), paging);
    }

    /** Streams a group's whole results table, a page of challenges at a time. Every page has the same members. */
    public Stream<GroupResults> allOfGroup(PlayerId playerId, UUID groupId) {
        List<Entrant> members = members(playerId, groupId);
        return Page.all(paging -> {
            GroupResults table = table(groupId, members, paging);
            return new Page<>(List.of(table), table.nextCursor());
        });
    }

    /** Reads a challenge's attempts for its owner, so that a game can report on them, as crosswords do by word. */
    public OwnersView forOwner(PlayerId ownerId, UUID challengeId, String game) {
        HostedChallenge challenge =
                challenges.find(ownerId, challengeId).requireOwn().requireGame(game);
        Set<PlayerId> listed =
                entrants(ownerId, challenge).stream().map(Entrant::playerId).collect(Collectors.toSet());
        List<ChallengeAttempt> all = attempts.at(List.of(challengeId));
        Optional<ChallengeAttempt> own = all.stream()
                .filter(attempt -> attempt.playerId().equals(ownerId))
                .findAny();
        return new OwnersView(
                challenge,
                all.stream()
                        .filter(attempt -> listed.contains(attempt.playerId()))
                        .map(ChallengeAttempt::gameId)
                        .filter(Objects::nonNull)
                        .toList(),
                challenge.phase(clock.instant()) != HostedChallenge.Phase.CLOSED
                        && own.map(attempt -> attempt.ending() == null && !attempt.knewAnswers())
                                .orElse(true));
    }

    private GroupResults table(UUID groupId, List<Entrant> members, Paging asked) {
        Paging paging = new Paging(Math.min(asked.limit(), MAX_COLUMNS), asked.cursor());
        TimeCursor after = TimeCursor.after(paging);
        Page<HostedChallenge> page = Page.of(
                repository.findOlderInGroup(groupId, after.time(), after.id(), paging.fetchSize()),
                paging,
                challenge -> Cursor.of(challenge.createdAt(), challenge.id()));
        Map<UUID, List<ChallengeAttempt>> byChallenge = attempts
                .at(page.map(HostedChallenge::id).items())
                .stream()
                .collect(Collectors.groupingBy(ChallengeAttempt::challengeId));
        List<List<ChallengeResult>> columns = page.map(
                        challenge -> rank(challenge, members, byChallenge.getOrDefault(challenge.id(), List.of())))
                .items();
        List<MemberResults> rows = IntStream.range(0, members.size())
                .mapToObj(index -> new MemberResults(
                        members.get(index).playerId(),
                        members.get(index).displayName(),
                        columns.stream()
                                .map(column -> ShortResult.of(column.get(index)))
                                .toList()))
                .toList();
        return new GroupResults(page.map(ResultsColumn::of).items(), rows, page.nextCursor());
    }

    private List<Entrant> entrants(PlayerId playerId, HostedChallenge challenge) {
        UUID groupId = challenge.groupId();
        return groupId == null
                ? attempts.entrants(challenge.id())
                : members(
                        playerId,
                        groupId,
                        ownerId -> attempts.find(challenge.id(), ownerId).isPresent());
    }

    private List<Entrant> members(PlayerId playerId, UUID groupId) {
        return members(
                playerId,
                groupId,
                ownerId -> !attempts.inGroup(groupId, ownerId).isEmpty());
    }

    /** Lists a group's entrants. The owner is usually the teacher, and so is listed only if they play. */
    private List<Entrant> members(PlayerId playerId, UUID groupId, Predicate<PlayerId> plays) {
        return groups.competitors(playerId, groupId).stream()
                .filter(member -> !member.owner() || plays.test(member.playerId()))
                .map(member -> new Entrant(member.playerId(), member.displayName()))
                .toList();
    }

    /** Returns one result per entrant, in the entrants' order. Attempts by former group members are ignored. */
    private static List<ChallengeResult> rank(
            HostedChallenge challenge, List<Entrant> entrants, List<ChallengeAttempt> all) {
        Map<PlayerId, ChallengeAttempt> byPlayer =
                all.stream().collect(Collectors.toMap(ChallengeAttempt::playerId, attempt -> attempt));
        List<ChallengeAttempt> ranked = entrants.stream()
                .flatMap(entrant -> Stream.ofNullable(byPlayer.get(entrant.playerId())))
                .filter(attempt -> attempt.ending() != null && attempt.ending().tiebreak() != null)
                .filter(attempt -> !attempt.knewAnswers() && !attempt.isLateFor(challenge))
                .sorted(Comparator.comparing(attempt -> Objects.requireNonNull(attempt.ending()), BEST_FIRST))
                .toList();
        Map<PlayerId, Integer> ranks = new HashMap<>();
        Map<Ending, Integer> rankOfEquals = new TreeMap<>(BEST_FIRST);
        for (ChallengeAttempt attempt : ranked) {
            Ending ending = Objects.requireNonNull(attempt.ending());
            ranks.put(attempt.playerId(), rankOfEquals.computeIfAbsent(ending, first -> ranks.size() + 1));
        }
        return entrants.stream()
                .map(entrant -> ChallengeResult.of(
                        challenge, entrant, byPlayer.get(entrant.playerId()), ranks.get(entrant.playerId())))
                .toList();
    }

    /**
     * The data for a game-specific report to a challenge's owner.
     *
     * @param gameIds the games of the listed entrants' attempts
     * @param couldCompete whether the owner could still get a rank, unless they know the answers
     */
    public record OwnersView(HostedChallenge challenge, List<GameId> gameIds, boolean couldCompete) {}
}
