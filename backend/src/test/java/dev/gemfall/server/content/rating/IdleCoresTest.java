package dev.gemfall.server.content.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class IdleCoresTest {
    private long now;
    private long cpu;

    @Test
    void theBotsGetWhatRequestsLeaveAndAtLeastOneCore() {
        IdleCores idle = new IdleCores(8, 8, () -> cpu, () -> now);

        assertThat(DoubleStream.of(0, 0.02, 0.1, 1.2, 7, 0).mapToObj(load -> afterSeconds(idle, load)))
                .containsExactly(8, 8, 7, 5, 1, 8);
    }

    @Test
    void anOperatorCanAllowFewer() {
        assertThat(afterSeconds(new IdleCores(8, 3, () -> cpu, () -> now), 0)).isEqualTo(3);
    }

    private int afterSeconds(IdleCores idle, double load) {
        long step = Duration.ofMillis(100).toNanos();
        for (int sample = 0; sample < 40; sample++) {
            now += step;
            cpu += (long) (load * step);
            idle.getAsInt();
        }
        return idle.getAsInt();
    }
}
