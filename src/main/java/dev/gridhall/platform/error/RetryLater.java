package dev.gridhall.platform.error;

import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;

/** A refusal that time will lift. */
public class RetryLater extends Refusal {

    private final long seconds;

    public RetryLater(Reason reason, String detail, long seconds) {
        super(reason, detail);
        this.seconds = seconds;
    }

    long seconds() {
        return seconds;
    }
}
