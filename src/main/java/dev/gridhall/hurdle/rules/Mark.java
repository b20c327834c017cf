package dev.gridhall.hurdle.rules;

/** What a guess learns about one of its letters. */
public enum Mark {
    CORRECT,
    PRESENT,
    ABSENT
}
