package dev.gridhall.crossword.store;

public enum Origin {
    /** From a clue bank, dailies included. Only these can be played ranked. */
    GENERATED,
    /** From a player's words, file or browser save. That player is its author. */
    UPLOADED
}
