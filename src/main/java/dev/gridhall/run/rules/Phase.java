package dev.gridhall.run.rules;

public enum Phase {
    PLAYING,
    /** Between floors, with the shop open. */
    FLOOR_CLEARED
}
