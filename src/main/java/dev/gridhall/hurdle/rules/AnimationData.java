package dev.gridhall.hurdle.rules;

/**
 * What a client shows between two hurdles.
 *
 * @param autoGuess the word entered for the player; its feedback is on the new board
 * @param showScore the points just earned
 */
public record AnimationData(boolean clearBoard, String autoGuess, int showScore) {}
