package dev.gridhall.run;

import dev.gridhall.run.rules.Board;
import dev.gridhall.run.rules.BoardLayout;
import dev.gridhall.run.rules.Hero;
import dev.gridhall.run.rules.Item;
import dev.gridhall.run.rules.Phase;
import dev.gridhall.run.rules.Run;
import dev.gridhall.run.rules.RunMode;
import dev.gridhall.run.rules.Rune;
import dev.gridhall.run.rules.Runes;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Run} as stored.
 *
 * @param floorsKey determines the floor seeds of a Descent, a daily or another challenge; null in an ordinary endless run
 * @param runes the runes that are held, a line each, and after any semicolon those that the shop passes over
 * @param earlierHits the monsters hit on each floor before this one, a line a floor; empty in an endless run
 */
@Embeddable
record RunState(
        @Enumerated(EnumType.STRING) BoardLayout layout,
        @Nullable String floorsKey,
        int floorNumber,
        @Enumerated(EnumType.STRING) Phase phase,
        String board,
        int lives,
        int maxLives,
        int shields,
        int gold,
        int goldEarned,
        int peekScrolls,
        boolean goldMagnet,
        String bought,
        int floorGold,
        int floorHits,
        @Enumerated(EnumType.STRING) RunMode mode,
        String runes,
        long shopSeed,
        int rerolls,
        String earlierHits) {

    /** The idempotency records of a release that had one mode lack these fields. */
    RunState {
        mode = Objects.requireNonNullElse(mode, RunMode.ENDLESS);
        runes = Objects.requireNonNullElse(runes, "");
        earlierHits = Objects.requireNonNullElse(earlierHits, "");
    }

    static RunState of(BoardLayout layout, @Nullable String floorsKey, Run run) {
        return of(layout, floorsKey, run, "");
    }

    private static RunState of(BoardLayout layout, @Nullable String floorsKey, Run run, String earlierHits) {
        Hero hero = run.hero();
        String passedOver = linesOf(run.runes().passedOver());
        return new RunState(
                layout,
                floorsKey,
                run.floorNumber(),
                run.phase(),
                run.board().encode(),
                hero.lives(),
                hero.maxLives(),
                hero.shields(),
                hero.gold(),
                hero.goldEarned(),
                hero.peekScrolls(),
                hero.goldMagnet(),
                linesOf(run.bought()),
                run.floorGold(),
                run.floorHits(),
                run.mode(),
                linesOf(run.runes().held()) + (passedOver.isEmpty() ? "" : ";" + passedOver),
                run.runes().shopSeed(),
                run.runes().rerolls(),
                earlierHits);
    }

    RunState with(Run run) {
        boolean leavesFloor = mode == RunMode.DESCENT && run.floorNumber() > floorNumber;
        return of(layout, floorsKey, run, leavesFloor ? earlierHits + floorHits + "\n" : earlierHits);
    }

    Run run() {
        return new Run(
                mode,
                floorNumber,
                phase,
                Board.decode(mode.floor(floorNumber), board),
                new Hero(lives, maxLives, shields, gold, goldEarned, peekScrolls, goldMagnet),
                new Runes(runesIn(0), runesIn(1), shopSeed, rerolls),
                bought.lines().map(Item::valueOf).collect(Collectors.toSet()),
                floorGold,
                floorHits);
    }

    /** The monsters hit on each floor of a Descent, this floor included. */
    IntStream hitsByFloor() {
        return IntStream.concat(earlierHits.lines().mapToInt(Integer::parseInt), IntStream.of(floorHits));
    }

    private List<Rune> runesIn(int part) {
        return (runes + ";").split(";", -1)[part].lines().map(Rune::valueOf).toList();
    }

    private static String linesOf(Collection<? extends Enum<?>> constants) {
        return constants.stream().map(Enum::name).sorted().collect(Collectors.joining("\n"));
    }
}
