package dev.gridhall.crossword.store;

/** The kinds of crossword. Each has dailies, boards and averages of its own. */
public enum Style {
    /** A criss-cross from a clue bank, or any puzzle that a player brought. */
    THEMED,
    /** Five by five, with every letter in two words. */
    MINI
}
