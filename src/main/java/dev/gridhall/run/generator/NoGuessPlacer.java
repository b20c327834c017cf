package dev.gridhall.run.generator;

import dev.gridhall.run.rules.Floor;
import dev.gridhall.run.rules.MonsterPlacer;
import dev.gridhall.run.rules.Tile;
import java.util.Arrays;
import java.util.BitSet;
import java.util.random.RandomGenerator;

/** Solves a random field, moves monsters where the solver is stuck, and accepts only a pass with no repair. */
final class NoGuessPlacer implements MonsterPlacer {

    private final RandomGenerator random;

    NoGuessPlacer(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public BitSet place(Floor floor, Tile opening) {
        Field field = Field.scatter(floor, opening, random);
        while (true) {
            Solver solver = new Solver(field);
            if (solver.solve()) {
                return field.monsters();
            }
            repair(field, solver);
        }
    }

    private void repair(Field field, Solver solver) {
        int fruitless = 0;
        while (fruitless < 30) {
            int before = solver.undecidedCount();
            int[] open = Arrays.stream(field.candidates())
                    .filter(solver::isUndecided)
                    .toArray();
            int[] edge = Arrays.stream(open).filter(solver::touchesNumber).toArray();
            if (edge.length == 0) {
                break;
            }
            int from = pick(edge);
            int to = pickUnlike(field, from, open);
            solver.toggle(from);
            solver.toggle(to);
            if (solver.solve()) {
                return;
            }
            fruitless = solver.undecidedCount() < before ? 0 : fruitless + 1;
        }
        int from = pick(
                Arrays.stream(field.candidates()).filter(solver::isUndecided).toArray());
        field.toggle(pickUnlike(field, from, field.candidates()));
        field.toggle(from);
    }

    private int pickUnlike(Field field, int cell, int[] cells) {
        int other = pick(cells);
        while (field.isMonster(other) == field.isMonster(cell)) {
            other = pick(cells);
        }
        return other;
    }

    private int pick(int[] cells) {
        return cells[random.nextInt(cells.length)];
    }
}
