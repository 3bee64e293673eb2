package dev.gemfall.server.core.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class DaemonThreadsTest {
    @Test
    void aRoundThatEndsInAnErrorIsNotTheLast() throws InterruptedException {
        ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
        CountDownLatch rounds = new CountDownLatch(2);
        try {
            DaemonThreads.repeat(thread, Duration.ZERO, Duration.ofMillis(1), () -> {
                rounds.countDown();
                if (rounds.getCount() == 1) {
                    throw new OutOfMemoryError("thrown by a test");
                }
            });

            assertThat(rounds.await(1, TimeUnit.MINUTES)).isTrue();
        } finally {
            thread.shutdownNow();
        }
    }
}
