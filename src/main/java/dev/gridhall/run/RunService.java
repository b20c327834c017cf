package dev.gridhall.run;

import dev.gridhall.daily.DailySeeds;
import dev.gridhall.game.GameContext;
import dev.gridhall.game.GameRef;
import dev.gridhall.game.GameService;
import dev.gridhall.game.Moved;
import dev.gridhall.game.Started;
import dev.gridhall.platform.Secrets;
import dev.gridhall.player.EndReason;
import dev.gridhall.player.Outcome;
import dev.gridhall.player.Player;
import dev.gridhall.player.Progress;
import dev.gridhall.run.RunMoveReply.FloorCleared;
import dev.gridhall.run.generator.Placers;
import dev.gridhall.run.rules.Action;
import dev.gridhall.run.rules.BoardLayout;
import dev.gridhall.run.rules.Item;
import dev.gridhall.run.rules.MonsterPlacer;
import dev.gridhall.run.rules.Peek;
import dev.gridhall.run.rules.Phase;
import dev.gridhall.run.rules.Run;
import dev.gridhall.run.rules.Tile;
import java.time.LocalDate;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
class RunService extends GameService<RunGame, RunView> {

    private final RunRepository runs;
    private final DailySeeds dailySeeds;

    RunService(RunRepository runs, DailySeeds dailySeeds, GameContext context) {
        super(runs, context);
        this.runs = runs;
        this.dailySeeds = dailySeeds;
    }

    @Override
    public String name() {
        return "run";
    }

    @Transactional
    Started<RunView> start(UUID playerId, BoardLayout layout, @Nullable String daily) {
        return start(
                playerId,
                daily,
                opening -> new RunGame(
                        opening,
                        daily == null ? layout : BoardLayout.NO_GUESS,
                        prepare(Run.start(), opening.dailyDate())));
    }

    @Transactional
    RunMoveReply play(GameRef ref, Action action, Tile tile) {
        RunGame game = beginMove(ref);
        Run run = game.play(
                action,
                tile,
                (floor, opening) -> placer(game.layout(), Secrets.seed()).place(floor, opening));
        FloorCleared cleared = null;
        Progress progress = null;
        if (run.phase() == Phase.FLOOR_CLEARED) {
            cleared = FloorCleared.of(run);
            progress = played(game);
        } else if (run.isLost()) {
            progress = finish(game, EndReason.FAILURE);
        }
        return new RunMoveReply(view(game), cleared, action == Action.PEEK ? peekAt(tile, run) : null, progress);
    }

    @Transactional
    Moved<RunView> buy(GameRef ref, Item item) {
        RunGame game = beginMove(ref);
        game.buy(item);
        return new Moved<>(view(game), null);
    }

    @Transactional
    Moved<RunView> descend(GameRef ref) {
        RunGame game = beginMove(ref);
        game.descend(run -> prepare(run, game.dailyDate()));
        return new Moved<>(view(game), null);
    }

    @Override
    public RunStats stats(UUID playerId) {
        return runs.stats(playerId);
    }

    @Override
    protected RunView view(RunGame game) {
        return RunView.of(game);
    }

    @Override
    protected Optional<Outcome> settle(RunGame game, Player player) {
        int gold = game.run().hero().goldEarned();
        return Optional.of(Outcome.unpaid(
                game.run().floorsCleared(), gold, game.wallSeconds(), new RunDetails(gold, game.layout())));
    }

    /**
     * A board needs no guess only from its own opening, so a daily floor comes with that opening made. The rare board
     * that the opening alone would clear is passed over.
     */
    private Run prepare(Run run, @Nullable LocalDate daily) {
        if (daily == null) {
            return run;
        }
        return IntStream.iterate(0, attempt -> attempt + 1)
                .mapToObj(attempt -> dailySeeds.of(daily, name() + "/" + run.floorNumber() + "/" + attempt))
                .map(seed -> run.play(Action.REVEAL, run.floor().centre(), placer(BoardLayout.NO_GUESS, seed)))
                .filter(opened -> opened.phase() == Phase.PLAYING)
                .findFirst()
                .orElseThrow();
    }

    private static MonsterPlacer placer(BoardLayout layout, long seed) {
        return Placers.of(layout, new SplittableRandom(seed));
    }

    private static Peek peekAt(Tile tile, Run run) {
        return run.peeked().stream()
                .filter(peek -> peek.row() == tile.row() && peek.col() == tile.col())
                .findFirst()
                .orElseThrow();
    }
}
