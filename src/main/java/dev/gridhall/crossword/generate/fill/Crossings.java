package dev.gridhall.crossword.generate.fill;

import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lookup tables by slot and position: the slot that crosses there, and the position in that slot. */
final class Crossings {

    static final int NONE = -1;

    final int[][] slots;
    final int[][] positions;

    Crossings(List<Slot> all) {
        slots = all.stream().map(slot -> new int[slot.length()]).toArray(int[][]::new);
        positions = all.stream().map(slot -> new int[slot.length()]).toArray(int[][]::new);
        Map<Square, int[]> firstUses = new HashMap<>();
        for (int slot = 0; slot < all.size(); slot++) {
            Arrays.fill(slots[slot], NONE);
            List<Square> squares = all.get(slot).squares();
            for (int position = 0; position < squares.size(); position++) {
                int[] other = firstUses.putIfAbsent(squares.get(position), new int[] {slot, position});
                if (other != null) {
                    slots[slot][position] = other[0];
                    positions[slot][position] = other[1];
                    slots[other[0]][other[1]] = slot;
                    positions[other[0]][other[1]] = position;
                }
            }
        }
    }

    /** The slots that are at most this many crossings away from one. */
    BitSet around(int slot, int reach) {
        BitSet near = new BitSet();
        near.set(slot);
        for (int step = 0; step < reach; step++) {
            for (int reached : near.stream().toArray()) {
                Arrays.stream(slots[reached]).filter(other -> other != NONE).forEach(near::set);
            }
        }
        return near;
    }
}
