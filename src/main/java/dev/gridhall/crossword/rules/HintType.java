package dev.gridhall.crossword.rules;

public enum HintType {
    TEXT,
    LETTERS
}
