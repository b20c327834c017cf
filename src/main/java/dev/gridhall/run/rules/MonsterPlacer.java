package dev.gridhall.run.rules;

import java.util.BitSet;

/** Lays out a floor at its first reveal. */
@FunctionalInterface
public interface MonsterPlacer {

    /** The floor's monsters, each at {@code row * cols + col}, with none on or beside the opening. */
    BitSet place(Floor floor, Tile opening);
}
