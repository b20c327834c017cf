package dev.gridhall.crossword.rules;

/** What the player typed into a square; an empty value erases. */
public record Fill(Square square, String value) {}
