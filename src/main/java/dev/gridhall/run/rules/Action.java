package dev.gridhall.run.rules;

/** What a player can do to a tile. */
public enum Action {
    REVEAL,
    FLAG,
    UNFLAG,
    CHORD,
    PEEK
}
