package dev.gridhall.crossword.layout;

import dev.gridhall.crossword.rules.Direction;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Takes a few words off the board, and leaves a smaller crossword that is still sound and in one piece. */
final class Ruin {

    private static final int MOST_WORDS = 3;
    private static final int EDGE_PERCENT = 15;

    private final Board board;
    private final RandomGenerator random;
    private final int[] pieceOf;
    private final int[] queue;

    Ruin(Board board, RandomGenerator random) {
        this.board = board;
        this.random = random;
        this.pieceOf = new int[board.poolSize()];
        this.queue = new int[board.poolSize()];
    }

    void strike() {
        if (random.nextInt(100) < EDGE_PERCENT) {
            clearAnEdge();
        } else {
            for (int left = 1 + random.nextInt(MOST_WORDS); left > 0 && board.wordCount() > 0; left--) {
                lift(anyPlacedWord());
            }
        }
        keepLargestPiece();
    }

    /** The grid can only shrink when every word on one of its sides leaves at once. */
    private void clearAnEdge() {
        Direction direction = random.nextBoolean() ? Direction.HORIZONTAL : Direction.VERTICAL;
        Lines along = board.along(direction);
        Lines athwart = board.athwart(direction);
        int edge = random.nextBoolean() ? along.first() : along.last();
        for (int place = athwart.first(); place <= athwart.last(); place++) {
            lift(along.wordAt(edge, place));
            lift(athwart.wordAt(place, edge));
        }
    }

    private int anyPlacedWord() {
        int word = random.nextInt(board.poolSize());
        while (!board.holds(word)) {
            word = random.nextInt(board.poolSize());
        }
        return word;
    }

    /** Two words that cross this one at neighbouring letters would be left side by side, so one of them goes too. */
    private void lift(int word) {
        if (word == Lines.NO_WORD) {
            return;
        }
        Placement placement = board.placementOf(word);
        board.lift(word);
        for (int offset = 1; offset < board.lettersOf(word).length; offset++) {
            int before = board.crosser(placement, offset - 1);
            int after = board.crosser(placement, offset);
            if (before != Lines.NO_WORD && after != Lines.NO_WORD) {
                lift(random.nextBoolean() ? before : after);
            }
        }
    }

    private void keepLargestPiece() {
        Arrays.fill(pieceOf, Lines.NO_WORD);
        int largest = Lines.NO_WORD;
        int largestSize = 0;
        for (int word = 0; word < pieceOf.length; word++) {
            int size = board.holds(word) && pieceOf[word] == Lines.NO_WORD ? markPiece(word) : 0;
            if (size > largestSize) {
                largest = word;
                largestSize = size;
            }
        }
        for (int word = 0; word < pieceOf.length; word++) {
            if (board.holds(word) && pieceOf[word] != largest) {
                board.lift(word);
            }
        }
    }

    /** Labels every word connected to {@code root} with it, and counts them. */
    private int markPiece(int root) {
        pieceOf[root] = root;
        queue[0] = root;
        int size = 1;
        for (int next = 0; next < size; next++) {
            Placement placement = board.placementOf(queue[next]);
            for (int offset = 0; offset < board.lettersOf(placement.word()).length; offset++) {
                int crosser = board.crosser(placement, offset);
                if (crosser != Lines.NO_WORD && pieceOf[crosser] == Lines.NO_WORD) {
                    pieceOf[crosser] = root;
                    queue[size++] = crosser;
                }
            }
        }
        return size;
    }
}
