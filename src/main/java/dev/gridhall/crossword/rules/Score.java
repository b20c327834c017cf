package dev.gridhall.crossword.rules;

import java.util.List;

/** A solved crossword's score, as the factors that are multiplied to give it. */
public record Score(int base, double penalty, double speed, double accuracy) {

    private static final int MINIMUM = 50;

    /** Added before rounding, since floating-point error can leave a value just under a half that must round up. */
    private static final double EPSILON = 1e-9;

    /** Computes a score from the percentage of its points that each word has lost to hints, checks and reveals. */
    public static Score of(Difficulty difficulty, List<Double> percentsLost, double speed, double accuracy) {
        double penalty = percentsLost.stream().mapToDouble(Double::doubleValue).sum() / (100.0 * percentsLost.size());
        return new Score(percentsLost.size() * difficulty.pointsPerWord(), penalty, speed, accuracy);
    }

    public int total() {
        return Math.max(MINIMUM, round(base * (1 - penalty) * speed * accuracy));
    }

    /**
     * The points that count on the boards and as verified. They leave out the minimum, which would reward a fully
     * revealed grid, and the speed and accuracy factors, which unranked play can raise.
     */
    public int rankedPoints() {
        return round(base * (1 - penalty));
    }

    private static int round(double value) {
        return (int) Math.round(value + EPSILON);
    }
}
