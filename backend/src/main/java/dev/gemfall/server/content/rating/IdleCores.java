package dev.gemfall.server.content.rating;

import java.time.Duration;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/**
 * How many cores the bots may use now: those that requests leave idle, and at least one. Linux ignores the priority of
 * a Java thread, so the bots must give way themselves. Not for several threads at once.
 */
final class IdleCores implements IntSupplier {
    private static final long SAMPLE_NANOS = Duration.ofMillis(100).toNanos();

    /** The load is an average in which a sample's weight falls to a third in about this time. */
    private static final double MEMORY_NANOS = Duration.ofMillis(500).toNanos();

    /** In cores. An admin who asks after a job stays below it. */
    private static final double NEGLIGIBLE_LOAD = 0.04;

    /** A request costs about as much again outside its thread, in the database and the network. */
    private static final double WHOLE_COST = 2;

    private final int cores;
    private final int most;
    private final LongSupplier requestCpuNanos;
    private final LongSupplier nanoTime;
    private long sampledAt;
    private long cpuAtSample;
    private double load;

    IdleCores(int cores, int most, LongSupplier requestCpuNanos, LongSupplier nanoTime) {
        this.cores = cores;
        this.most = most;
        this.requestCpuNanos = requestCpuNanos;
        this.nanoTime = nanoTime;
        sampledAt = nanoTime.getAsLong();
        cpuAtSample = requestCpuNanos.getAsLong();
    }

    @Override
    public int getAsInt() {
        long elapsed = nanoTime.getAsLong() - sampledAt;
        if (elapsed >= SAMPLE_NANOS) {
            long used = requestCpuNanos.getAsLong() - cpuAtSample;
            load += ((double) used / elapsed - load) * (1 - Math.exp(-elapsed / MEMORY_NANOS));
            sampledAt += elapsed;
            cpuAtSample += used;
        }
        int busy = load < NEGLIGIBLE_LOAD ? 0 : (int) Math.ceil(WHOLE_COST * load);
        return Math.max(1, Math.min(most, cores - busy));
    }
}
