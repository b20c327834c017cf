package dev.gridhall.player;

/** A game whose results can be in a history. */
public interface KnownGame {

    /** The game's name in routes and replies. */
    String name();
}
