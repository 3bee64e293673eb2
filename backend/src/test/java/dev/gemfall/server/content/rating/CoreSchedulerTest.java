package dev.gemfall.server.content.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CoreSchedulerTest {
    private int cores = 1;
    private long now;
    private final CoreScheduler scheduler = new CoreScheduler(() -> cores, () -> now);

    @Test
    void anOrderGivesWayToARatingAndTheRoadToBoth() {
        CoreScheduler.Turn order = playing(BotWork.ORDER);
        CoreScheduler.Turn road = scheduler.join(BotWork.ROAD);
        CoreScheduler.Turn rating = scheduler.join(BotWork.RATING);

        order.offer();
        assertThat(granted(order, road, rating)).containsExactly(rating);
        rating.await();
        rating.close();
        assertThat(granted(order, road)).containsExactly(order);
        order.await();
        order.close();
        assertThat(granted(road)).containsExactly(road);
    }

    @Test
    void equalsTakeTurns() {
        CoreScheduler.Turn first = playing(BotWork.RATING);
        CoreScheduler.Turn second = scheduler.join(BotWork.RATING);

        first.offer();
        assertThat(granted(first, second)).containsExactly(first);
        first.await();
        now += CoreScheduler.SHARE.toNanos();
        first.offer();
        assertThat(granted(first, second)).containsExactly(second);
    }

    @Test
    void aCoreThatPlayersNeedIsGivenUpAndLaterTakenBack() {
        cores = 2;
        CoreScheduler.Turn first = playing(BotWork.ORDER);
        CoreScheduler.Turn second = playing(BotWork.ORDER);

        cores = 1;
        second.offer();
        first.offer();
        assertThat(granted(first, second)).containsExactly(first);
        first.await();
        cores = 2;
        first.offer();
        assertThat(granted(first, second)).containsExactly(first, second);
    }

    private CoreScheduler.Turn playing(BotWork work) {
        CoreScheduler.Turn turn = scheduler.join(work);
        assertThat(turn.isGranted()).isTrue();
        turn.await();
        return turn;
    }

    private static List<CoreScheduler.Turn> granted(CoreScheduler.Turn... turns) {
        return Stream.of(turns).filter(CoreScheduler.Turn::isGranted).toList();
    }
}
