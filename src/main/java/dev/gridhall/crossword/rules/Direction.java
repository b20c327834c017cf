package dev.gridhall.crossword.rules;

public enum Direction {
    HORIZONTAL,
    VERTICAL
}
