package dev.gemfall.server.web;

import dev.gemfall.server.web.RateLimits.Rate;

/** The real limits, which are off but while a test has them on. */
public final class SwitchedRateLimits extends RateLimits {
    private volatile boolean on;

    public SwitchedRateLimits() {
        super(true);
    }

    public void during(Runnable test) {
        on = true;
        try {
            test.run();
        } finally {
            on = false;
        }
    }

    @Override
    public void take(Rate rate, Object client) {
        if (on) {
            super.take(rate, client);
        }
    }
}
