package dev.gemfall.client.shared.animation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Changes that are planned ahead, in seconds. Those that are due run in the order in which they were planned, and each
 * always gets its last frame, so the outcome is the same at any frame rate.
 */
public final class Timeline {
    private record Tween(double start, double duration, DoubleConsumer update) {}

    private List<Tween> tweens = new ArrayList<>();
    private double now;

    public double now() {
        return now;
    }

    public boolean isIdle() {
        return tweens.isEmpty();
    }

    public void at(double time, Runnable action) {
        over(time, 0, progress -> action.run());
    }

    /** {@code update} gets the progress, from 0 to exactly 1. */
    public void over(double start, double duration, DoubleConsumer update) {
        tweens.add(new Tween(start, duration, update));
    }

    public void advance(double seconds) {
        now += seconds;
        List<Tween> planned = tweens;
        tweens = new ArrayList<>();
        List<Tween> unfinished = new ArrayList<>();
        for (Tween tween : planned) {
            boolean finished = now >= tween.start() + tween.duration();
            if (now >= tween.start()) {
                tween.update().accept(finished ? 1 : (now - tween.start()) / tween.duration());
            }
            if (!finished) {
                unfinished.add(tween);
            }
        }
        // What those updates planned comes after all that was planned before.
        unfinished.addAll(tweens);
        tweens = unfinished;
    }
}
