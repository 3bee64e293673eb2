package dev.gemfall.client.shared.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CallbackGuardTest {
    private final CallbackGuard guard = new CallbackGuard();
    private final List<String> ran = new ArrayList<>();

    @Test
    void aWaitingTaskRunsOnceAndNotAfterLeaving() {
        Runnable left = guard.onceIfStillHere(() -> ran.add("left"));
        guard.leave();
        Runnable present = guard.onceIfStillHere(() -> ran.add("present"));
        List.of(left, present, present).forEach(Runnable::run);
        assertThat(ran).containsExactly("present");
    }
}
