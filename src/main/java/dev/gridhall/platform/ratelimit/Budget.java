package dev.gridhall.platform.ratelimit;

/** The things that are rate-limited, each with a setting of its name under {@code gridhall.rate-limit}. */
public enum Budget {
    GUESTS(false),
    REGISTRATIONS(false),
    LOGINS(false),
    OUTSIDE_SIGN_INS(false),
    RECOVERIES(false),
    REFRESHES(false),
    FAILED_LOGINS(false),
    MOVES(true),
    GENERATION(true),
    PRESENCE(true),
    WRONG_CODES(true),
    WRONG_CODES_BY_ADDRESS(false),
    ADMIN_GUESSES(false),
    REPORTS(true);

    private final boolean perPlayer;

    Budget(boolean perPlayer) {
        this.perPlayer = perPlayer;
    }

    boolean perPlayer() {
        return perPlayer;
    }
}
