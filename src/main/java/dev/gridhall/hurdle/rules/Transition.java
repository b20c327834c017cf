package dev.gridhall.hurdle.rules;

/** The step from a solved hurdle to the next. */
public record Transition(
        CompletedHurdle completedHurdle, int nextHurdleNumber, boolean shouldContinue, AnimationData animationData) {}
