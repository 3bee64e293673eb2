package dev.gemfall.benchmarks.server;

import java.net.URI;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Times a swap from one player's socket to the others', on two packaged nodes that share a database. Every room swaps
 * once a second, whether or not the servers keep up. Beside it stands the time until the mover's own acknowledgement.
 */
public final class RoomBenchmark {
    private static final int ROOMS = 200;
    private static final int WARM_UP_SECONDS = 90;
    private static final int SECONDS = 60;

    private RoomBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        try (PackagedServer first = new PackagedServer();
                PackagedServer second = first.startAnother()) {
            first.makeFirstLevelEndless();
            measure(List.of(first.address(), second.address()));
        }
    }

    private static void measure(List<URI> nodes) {
        BusyRoom.Times times = new BusyRoom.Times(
                new ConcurrentLinkedQueue<>(), new ConcurrentLinkedQueue<>(), new ConcurrentLinkedQueue<>());
        Random random = new Random(1);
        List<BusyRoom> rooms = Stream.generate(() -> new BusyRoom(nodes, PackagedServer.FIRST_LEVEL, random, times))
                .limit(ROOMS)
                .toList();
        long second = Duration.ofSeconds(1).toNanos();
        long start = System.nanoTime() + second;
        // Two more seconds of load, in which the last swaps that count arrive.
        for (int turn = 0; turn < ROOMS * (WARM_UP_SECONDS + SECONDS + 2); turn++) {
            long due = start + turn * second / ROOMS;
            while (System.nanoTime() < due) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            rooms.get(turn % ROOMS)
                    .swap(due, turn / ROOMS >= WARM_UP_SECONDS && turn / ROOMS < WARM_UP_SECONDS + SECONDS);
            rooms.get((turn + ROOMS / 2) % ROOMS).pick();
        }
        if (!times.refusals().isEmpty()) {
            throw new IllegalStateException("Refused: " + times.refusals().peek());
        }
        report("acknowledged to its player", times.acknowledged(), ROOMS * SECONDS);
        report("shown to each other player", times.reachedOthers(), ROOMS * SECONDS * (BusyRoom.PLAYERS - 1));
    }

    private static void report(String what, Collection<Long> nanos, int expected) {
        double[] millis =
                nanos.stream().mapToDouble(time -> time / 1e6).sorted().toArray();
        if (millis.length != expected) {
            throw new IllegalStateException("Only " + millis.length + " of " + expected + " swaps were " + what);
        }
        System.out.printf(
                "%,d swaps %s: median %.1f ms, 99th percentile %.1f ms, longest %.1f ms%n",
                expected, what, millis[expected / 2], millis[expected * 99 / 100], millis[expected - 1]);
    }
}
