package dev.gridhall.run.rules;

/** What a scroll told about a tile. */
public record Peek(int row, int col, boolean monster) {}
