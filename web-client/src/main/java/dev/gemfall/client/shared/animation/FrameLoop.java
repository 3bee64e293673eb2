package dev.gemfall.client.shared.animation;

import dev.gemfall.client.shared.platform.Timers;
import java.util.function.DoublePredicate;

/** Asks for frames only while there is something to show. */
public final class FrameLoop {
    /** The first frame after a rest already shows movement. */
    private static final double FIRST_FRAME = 1 / 60.0;

    /** A frame that comes later than this, as in a hidden tab, does not skip the animation. */
    private static final double LONGEST_FRAME = 0.25;

    private final Timers timers;
    private final DoublePredicate draw;
    private boolean pending;
    private double lastFrame;

    /** {@code draw} gets the seconds since the last frame, and tells whether it wants another. */
    public FrameLoop(Timers timers, DoublePredicate draw) {
        this.timers = timers;
        this.draw = draw;
    }

    public void wake() {
        if (!pending) {
            pending = true;
            timers.nextFrame(() -> frame(FIRST_FRAME));
        }
    }

    private void frame(double seconds) {
        lastFrame = timers.now();
        pending = draw.test(seconds);
        if (pending) {
            timers.nextFrame(() -> frame(Math.min(LONGEST_FRAME, timers.now() - lastFrame)));
        }
    }
}
