package dev.gridhall.run.rules;

public enum BoardLayout {
    /** Can be cleared by deduction alone from the first reveal. */
    NO_GUESS,
    /** Plain random. */
    CLASSIC
}
