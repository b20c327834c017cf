package dev.gridhall.hurdle.rules;

import org.jspecify.annotations.Nullable;

/**
 * The outcome of an accepted guess.
 *
 * @param transition present when the guess completed a hurdle
 * @param cycled whether the answers ran out, so that targets repeat from here on
 */
public record Turn(Chain chain, Guess guess, @Nullable Transition transition, boolean cycled) {}
