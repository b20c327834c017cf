package dev.gridhall.crossword.rules;

import java.util.List;

/** What a move does to its cells. */
public enum CellAction {
    WRITE,
    PENCIL,
    CHECK,
    REVEAL;

    /** The others take no notice of a fill's value. */
    public boolean takesLetters() {
        return this == WRITE || this == PENCIL;
    }

    public Sheet applyTo(Sheet sheet, List<Fill> fills) {
        return switch (this) {
            case WRITE -> sheet.fill(fills);
            case PENCIL -> sheet.pencil(fills);
            case CHECK -> sheet.check(fills.stream().map(Fill::square).toList());
            case REVEAL -> sheet.reveal(fills.stream().map(Fill::square).toList());
        };
    }
}
