package dev.gridhall.crossword.rules;

/**
 * How a puzzle's words are named. Numbers count the squares where words start, in reading order. Labels are what is
 * printed: the same numbers, unless the puzzle's file had labels of its own, to which its clues may refer.
 */
public final class Numbering {

    private final Puzzle puzzle;
    private final int[] numbers;
    private final boolean ownLabels;

    public Numbering(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.numbers = new int[puzzle.cells().size()];
        this.ownLabels = puzzle.cells().stream()
                .anyMatch(cell -> cell != null && !cell.label().isEmpty());
        puzzle.words().forEach(word -> numbers[puzzle.indexOf(word.start())] = 1);
        int next = 1;
        for (int index = 0; index < numbers.length; index++) {
            if (numbers[index] != 0) {
                numbers[index] = next++;
            }
        }
    }

    public boolean hasOwnLabels() {
        return ownLabels;
    }

    /** The clue number of a square, or 0 if no word starts there. */
    public int numberAt(Square square) {
        return numbers[puzzle.indexOf(square)];
    }

    /** The label printed in a square, or an empty string if there is none. */
    public String labelAt(Square square) {
        if (ownLabels) {
            Cell cell = puzzle.cellAt(square);
            return cell == null ? "" : cell.label();
        }
        return numberAt(square) == 0 ? "" : Integer.toString(numberAt(square));
    }

    public String labelOf(Word word) {
        return word.label() != null ? word.label() : labelAt(word.start());
    }
}
