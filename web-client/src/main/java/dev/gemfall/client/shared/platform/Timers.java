package dev.gemfall.client.shared.platform;

/** Time, in seconds from an arbitrary start. */
public interface Timers {
    double now();

    void after(double seconds, Runnable task);

    void nextFrame(Runnable task);
}
