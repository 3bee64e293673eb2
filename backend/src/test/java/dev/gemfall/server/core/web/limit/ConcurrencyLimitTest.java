package dev.gemfall.server.core.web.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.testing.AtOnce;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ConcurrencyLimitTest {
    @Test
    void whoeverFindsNoPlaceIsRefusedAndAFailureFreesItsPlace() {
        ConcurrencyLimit limit =
                new ConcurrencyLimit(1, new Semaphore(0), Duration.ofDays(1), RequestThreadPool::overloaded);

        assertThatThrownBy(() -> limit.run(limit::enter)).isInstanceOf(Problem.class);
        assertThat(limit.call(() -> "done")).isEqualTo("done");
    }

    @Test
    void whoeverHasWaitedTooLongGivesUpTheirPlaceInTheQueue() {
        Semaphore places = new Semaphore(1);
        ConcurrencyLimit limit = new ConcurrencyLimit(1, places, Duration.ZERO, RequestThreadPool::overloaded);
        limit.enter();

        assertThatThrownBy(limit::enter).isInstanceOf(Problem.class);
        assertThat(places.availablePermits()).isOne();
        limit.leave();
        assertThat(limit.call(() -> "done")).isEqualTo("done");
    }

    @Test
    void noMoreRunAtOnceThanAllowedAndAllWhoWaitGetTheirTurn() {
        ConcurrencyLimit limit =
                new ConcurrencyLimit(2, new Semaphore(30), Duration.ofMinutes(1), RequestThreadPool::overloaded);
        AtomicInteger running = new AtomicInteger();
        CyclicBarrier pair = new CyclicBarrier(2);

        List<Integer> seen = AtOnce.times(
                32,
                any -> limit.call(() -> {
                    running.incrementAndGet();
                    assertThatCode(pair::await).doesNotThrowAnyException();
                    return running.getAndDecrement();
                }));

        assertThat(seen).hasSize(32).isSubsetOf(1, 2);
    }
}
