package dev.gemfall.server.core.web.limit;

import org.springframework.core.env.Environment;

/** The real limits, which are off but while a test has them on. */
public final class SwitchedRateLimits extends RateLimits {
    private volatile boolean on;

    public SwitchedRateLimits(Environment settings) {
        super(settings);
    }

    public void during(Runnable test) {
        switchOn();
        try {
            test.run();
        } finally {
            switchOff();
        }
    }

    public void switchOn() {
        on = true;
    }

    public void switchOff() {
        on = false;
    }

    @Override
    boolean isEnabled() {
        return on;
    }
}
