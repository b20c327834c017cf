package dev.gridhall.crossword.rules;

import org.jspecify.annotations.Nullable;

/**
 * A word waiting for a place on a grid.
 *
 * @param answer normalized letters only: ICE CREAM is ICECREAM
 */
public record Entry(String answer, String clue, @Nullable String hint) {}
