package dev.gemfall.client.platform;

/** Time, in seconds from an arbitrary start. */
public interface Timers {
    double now();

    void after(double seconds, Runnable task);

    void nextFrame(Runnable task);
}
