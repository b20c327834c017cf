package dev.gridhall.run.generator;

import dev.gridhall.run.rules.BoardLayout;
import dev.gridhall.run.rules.MonsterPlacer;
import java.util.random.RandomGenerator;

public final class Placers {

    private Placers() {}

    /** A placer that draws on {@code random} alone: the same state, floor and opening give the same board. */
    public static MonsterPlacer of(BoardLayout layout, RandomGenerator random) {
        return switch (layout) {
            case CLASSIC ->
                (floor, opening) -> Field.scatter(floor, opening, random).monsters();
            case NO_GUESS -> new NoGuessPlacer(random);
        };
    }
}
