package dev.gridhall.game;

import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Include;
import dev.gridhall.platform.web.Newest;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;

/** One kind of game's rows, as {@link Saved} values. */
public final class GameTable<G extends Game<S>, S extends Record> {
    private final GameRepository<G> repository;
    private final Supplier<G> newRow;
    private final Class<?> stateType;
    private final GameUpdate update;
    private final RecentGames<S> recent;

    public GameTable(GameRepository<G> repository, Supplier<G> newRow) {
        Class<?> entity = newRow.get().getClass();
        this.repository = repository;
        this.newRow = newRow;
        this.stateType =
                ResolvableType.forClass(Game.class, entity).getGeneric().toClass();
        this.update = new GameUpdate(entity, stateType);
        this.recent = new RecentGames<>(update::textLength);
    }

    public List<Saved<S>> dailyAttempts(UUID playerId, LocalDate date) {
        return read(repository.findByPlayerIdAndDailyDateOrderByStartTime(playerId, date));
    }

    List<Saved<S>> dailyAttemptsIn(UUID playerId, YearMonth month) {
        return read(repository.findByPlayerIdAndDailyDateBetweenOrderByStartTime(
                playerId, month.atDay(1), month.atEndOfMonth()));
    }

    Optional<Saved<S>> find(UUID id) {
        return repository.findRow(id).map(Game::read);
    }

    Optional<Saved<S>> lock(UUID id) {
        return repository.lockRow(id).map(Game::read);
    }

    Page<Saved<S>> newestFirst(UUID playerId, @Nullable Status status, Include include, Paging paging) {
        Newest after = Newest.after(paging);
        boolean active = status != Status.ENDED;
        boolean ended = status != Status.ACTIVE;
        List<G> rows = include == Include.ALL
                ? repository.findOlderWithShared(playerId, active, ended, after.time(), after.id(), paging.fetchSize())
                : repository.findOlderBasic(playerId, active, ended, after.time(), after.id(), paging.fetchSize());
        return Page.of(read(rows), paging, game -> Cursor.of(game.header().startTime(), game.id()));
    }

    int countUnfinished(UUID playerId) {
        return repository.countByPlayerIdAndEndTimeIsNull(playerId);
    }

    Saved<S> insert(UUID playerId, Opening<S> opening, boolean ranked, Instant now) {
        G row = newRow.get();
        row.open(playerId, opening, ranked, now);
        return repository.saveAndFlush(row).read();
    }

    void unrank(UUID id) {
        repository.unrank(id);
    }

    void transfer(UUID from, UUID to) {
        repository.transfer(from, to);
    }

    void moveAnswers(UUID challengeId, @Nullable Instant answersAt) {
        repository.moveAnswers(challengeId, answersAt);
    }

    String name() {
        return update.table();
    }

    Class<?> stateType() {
        return stateType;
    }

    RecentGames<S> recent() {
        return recent;
    }

    GameUpdate update() {
        return update;
    }

    private List<Saved<S>> read(List<G> rows) {
        return rows.stream().map(Game::read).toList();
    }
}
