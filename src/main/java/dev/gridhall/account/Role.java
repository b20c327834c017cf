package dev.gridhall.account;

/** What a player may do beyond playing. */
public enum Role {
    /** Everything under {@code /admin}. */
    OPERATOR,
    /** The calendar and reports of wrong clues. */
    EDITOR
}
