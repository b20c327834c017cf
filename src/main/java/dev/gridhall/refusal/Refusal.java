package dev.gridhall.refusal;

/** A request that is turned down. It rolls the transaction back and reaches the caller as a problem document. */
public class Refusal extends RuntimeException {

    private final Reason reason;
    private final String detail;

    protected Refusal(Reason reason, String detail) {
        // An expected outcome, so it carries no stack trace.
        super(detail, null, false, false);
        this.reason = reason;
        this.detail = detail;
    }

    public Reason reason() {
        return reason;
    }

    public String detail() {
        return detail;
    }
}
