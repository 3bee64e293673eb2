package dev.gemfall.client.shared.api;

/** How long to wait before trying again: longer after each failure, and never in step with other players. */
public final class Backoff {
    private static final double FIRST_WAIT = 0.25;
    private static final double LONGEST_WAIT = 4;

    /** A server that asks for more is still tried this often, because a player may be waiting to be paid. */
    private static final double LONGEST_ASKED = 10;

    private double wait = FIRST_WAIT;

    /** Whether a try has failed since the last that succeeded. */
    public boolean isRetrying() {
        return wait > FIRST_WAIT;
    }

    /** The seconds until the next try. */
    public double afterFailure(ApiResponse<?> failure) {
        double own = wait * (0.5 + Math.random() / 2);
        wait = Math.min(LONGEST_WAIT, wait * 2);
        return own + Math.min(LONGEST_ASKED, failure.problem().retryAfter());
    }

    public void reset() {
        wait = FIRST_WAIT;
    }
}
