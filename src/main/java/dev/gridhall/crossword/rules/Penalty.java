package dev.gridhall.crossword.rules;

/** The hints bought for one word. */
public record Penalty(boolean hint, boolean letters) {

    public static final Penalty NONE = new Penalty(false, false);

    private static final int HINT_PERCENT = 10;
    private static final int LETTERS_PERCENT = 25;

    public boolean covers(HintType type) {
        return type == HintType.TEXT ? hint : letters;
    }

    public Penalty with(HintType type) {
        return new Penalty(hint || type == HintType.TEXT, letters || type == HintType.LETTERS);
    }

    /** The share of the word's score that these hints cost. */
    public int percent() {
        return (hint ? HINT_PERCENT : 0) + (letters ? LETTERS_PERCENT : 0);
    }
}
