package dev.gridhall.leaderboard;

import dev.gridhall.group.Groups;
import dev.gridhall.group.Member;
import dev.gridhall.leaderboard.BoardEntries.BoardEntry;
import dev.gridhall.leaderboard.Leaderboard.LeaderboardRow;
import dev.gridhall.mode.KnownGame;
import dev.gridhall.mode.Mode;
import dev.gridhall.mode.ModeFilter;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
class LeaderboardService {

    private final BoardEntries entries;
    private final Map<String, KnownGame> games = new TreeMap<>();
    private final Groups groups;
    private final Players players;
    private final Clock clock;

    LeaderboardService(BoardEntries entries, List<KnownGame> games, Groups groups, Players players, Clock clock) {

        this.entries = entries;
        games.forEach(game -> this.games.put(game.name(), game));
        this.groups = groups;
        this.players = players;
        this.clock = clock;
    }

    @Transactional(readOnly = true)
    Leaderboard read(@Nullable PlayerId playerId, BoardChoice choice, boolean aroundCaller, Paging paging) {
        String board = board(playerId == null ? null : players.get(playerId), choice);
        Optional<BoardEntry> own = Optional.ofNullable(playerId)
                .flatMap(id -> entries.find(board, id))
                .filter(entry -> !entry.hidden());
        Optional<LeaderboardRow> me = own.map(entry -> rowOf(entry, entries.rank(board, entry.place()), Map.of()));
        int fetchSize = paging.fetchSize().max();
        List<BoardEntry> rows = new ArrayList<>();
        long firstRank = 1;
        if (paging.cursor() != null) {
            rows.addAll(entries.below(board, Place.of(paging.cursor()), fetchSize));
            firstRank = rows.isEmpty() ? 1 : entries.rank(board, rows.get(0).place());
        } else if (aroundCaller && own.isPresent()) {
            rows.addAll(entries.above(board, own.get().place(), paging.limit() / 2));
            Collections.reverse(rows);
            firstRank = me.orElseThrow().rank() - rows.size();
            rows.add(own.get());
            rows.addAll(entries.below(board, own.get().place(), fetchSize - rows.size()));
        } else {
            rows.addAll(entries.top(board, fetchSize));
        }
        Page<BoardEntry> page = Page.of(rows, paging, entry -> entry.place().cursor());
        return new Leaderboard(ranked(page.items(), firstRank, Map.of()), page.nextCursor(), me.orElse(null));
    }

    /** Ranks one group's members, under their nicknames. A group is small, so it is ranked in memory. */
    Leaderboard readInGroup(PlayerId playerId, UUID groupId, BoardChoice choice, boolean aroundCaller, Paging paging) {
        Map<PlayerId, String> nicknames = groups.members(playerId, groupId).stream()
                .collect(Collectors.toMap(Member::playerId, Member::displayName));
        String board = board(players.get(playerId), choice);
        List<LeaderboardRow> rows = ranked(entries.among(board, nicknames.keySet()), 1, nicknames);
        LeaderboardRow me = rows.stream()
                .filter(row -> row.playerId().equals(playerId))
                .findAny()
                .orElse(null);
        Paging from = aroundCaller && me != null && paging.cursor() == null
                ? new Paging(paging.limit(), Cursor.of(me.rank() - 1 - paging.limit() / 2))
                : paging;
        Page<LeaderboardRow> page = Page.slice(rows, from);
        return new Leaderboard(page.items(), page.nextCursor(), me);
    }

    private static List<LeaderboardRow> ranked(List<BoardEntry> rows, long firstRank, Map<PlayerId, String> nicknames) {
        return IntStream.range(0, rows.size())
                .mapToObj(index -> rowOf(rows.get(index), firstRank + index, nicknames))
                .toList();
    }

    private static LeaderboardRow rowOf(BoardEntry entry, long rank, Map<PlayerId, String> nicknames) {
        PlayerId playerId = entry.place().playerId();
        String name = nicknames.getOrDefault(playerId, entry.displayName());
        return new LeaderboardRow(rank, playerId, name, entry.place().score(), entry.details());
    }

    /** Names the chosen board. A caller with no token is taken to be an English speaker in UTC. */
    String board(@Nullable Player caller, BoardChoice choice) {
        KnownGame game = games.get(choice.game());
        if (game == null) {
            throw Reason.NOT_FOUND.because("There are leaderboards for " + String.join(", ", games.keySet()) + ".");
        }
        LocalDate date = Objects.requireNonNullElse(
                choice.date(),
                LocalDate.ofInstant(clock.instant(), caller == null ? ZoneOffset.UTC : caller.timeZone()));
        Mode mode = game.modeFor(choice.mode(), caller == null ? "en" : caller.language());
        return choice.period().board(mode, game.boardOf(mode), date);
    }

    record BoardChoice(String game, Period period, @Nullable LocalDate date, ModeFilter mode) {}
}
