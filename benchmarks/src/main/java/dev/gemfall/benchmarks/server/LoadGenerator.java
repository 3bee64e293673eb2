package dev.gemfall.benchmarks.server;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.SynchronizedHistogram;

/** Players who each ask again as soon as they are answered. It adds up the rounds that it is run for. */
final class LoadGenerator {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final List<? extends Player> players;
    private final Histogram micros = new SynchronizedHistogram(3);
    private long nanos;

    interface Player {
        /** Fails unless the server has done what was asked. */
        CompletableFuture<?> ask();
    }

    LoadGenerator(List<? extends Player> players) {
        this.players = players;
    }

    /** Begins with one player, since under the whole load the server's compiler hardly gets a turn. */
    void warmUp(Duration length) {
        players.forEach(player -> player.ask().join());
        new LoadGenerator(players.subList(0, 1)).run(length.dividedBy(2));
        new LoadGenerator(players).run(length.dividedBy(2));
    }

    void run(Duration length) {
        long start = System.nanoTime();
        CompletableFuture.allOf(players.stream()
                        .map(player -> {
                            CompletableFuture<Boolean> done = new CompletableFuture<>();
                            keepAsking(player, start + length.toNanos(), done);
                            return done;
                        })
                        .toArray(CompletableFuture<?>[]::new))
                .orTimeout(length.plus(PATIENCE).toSeconds(), TimeUnit.SECONDS)
                .join();
        nanos += System.nanoTime() - start;
    }

    double perSecond() {
        return micros.getTotalCount() * 1e9 / nanos;
    }

    @Override
    public String toString() {
        return "%,.0f a second, median %.1f ms, 99th percentile %.1f ms"
                .formatted(perSecond(), micros.getValueAtPercentile(50) / 1e3, micros.getValueAtPercentile(99) / 1e3);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Its outcome goes to done.
    private void keepAsking(Player player, long end, CompletableFuture<Boolean> done) {
        long asked = System.nanoTime();
        player.ask().whenComplete((answer, failure) -> {
            long now = System.nanoTime();
            micros.recordValue((now - asked) / 1000);
            if (failure != null) {
                done.completeExceptionally(failure);
            } else if (now - end < 0) {
                keepAsking(player, end, done);
            } else {
                done.complete(true);
            }
        });
    }
}
