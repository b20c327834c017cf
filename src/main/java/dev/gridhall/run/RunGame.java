package dev.gridhall.run;

import dev.gridhall.game.Game;
import dev.gridhall.game.Opening;
import dev.gridhall.run.rules.Action;
import dev.gridhall.run.rules.Board;
import dev.gridhall.run.rules.BoardLayout;
import dev.gridhall.run.rules.FloorConstants;
import dev.gridhall.run.rules.Hero;
import dev.gridhall.run.rules.Item;
import dev.gridhall.run.rules.MonsterPlacer;
import dev.gridhall.run.rules.Phase;
import dev.gridhall.run.rules.Run;
import dev.gridhall.run.rules.Tile;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Transient;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@Entity
class RunGame extends Game {

    @Enumerated(EnumType.STRING)
    @Column(updatable = false)
    private BoardLayout layout;

    private int floorNumber;

    @Enumerated(EnumType.STRING)
    private Phase phase;

    private String board;
    private int lives;
    private int maxLives;
    private int shields;
    private int gold;
    private int goldEarned;
    private int peekScrolls;
    private boolean goldMagnet;
    private String bought;
    private int floorGold;
    private int floorHits;

    /** The columns above, decoded once a request. */
    @Transient
    private @Nullable Run decoded;

    protected RunGame() {}

    RunGame(Opening opening, BoardLayout layout, Run run) {
        super(opening);
        this.layout = layout;
        store(run);
    }

    Run play(Action action, Tile tile, MonsterPlacer placer) {
        store(run().play(action, tile, placer));
        return run();
    }

    void buy(Item item) {
        store(run().buy(item));
    }

    /** Goes down a floor, which {@code prepare} may open. */
    void descend(UnaryOperator<Run> prepare) {
        store(prepare.apply(run().nextFloor()));
    }

    BoardLayout layout() {
        return layout;
    }

    Run run() {
        if (decoded == null) {
            decoded = new Run(
                    floorNumber,
                    phase,
                    Board.decode(FloorConstants.STANDARD.floorConfig(floorNumber), board),
                    new Hero(lives, maxLives, shields, gold, goldEarned, peekScrolls, goldMagnet),
                    bought.lines().map(Item::valueOf).collect(Collectors.toSet()),
                    floorGold,
                    floorHits);
        }
        return decoded;
    }

    private void store(Run run) {
        decoded = run;
        floorNumber = run.floorNumber();
        phase = run.phase();
        board = run.board().encode();
        lives = run.hero().lives();
        maxLives = run.hero().maxLives();
        shields = run.hero().shields();
        gold = run.hero().gold();
        goldEarned = run.hero().goldEarned();
        peekScrolls = run.hero().peekScrolls();
        goldMagnet = run.hero().goldMagnet();
        bought = run.bought().stream().map(Item::name).sorted().collect(Collectors.joining("\n"));
        floorGold = run.floorGold();
        floorHits = run.floorHits();
    }
}
