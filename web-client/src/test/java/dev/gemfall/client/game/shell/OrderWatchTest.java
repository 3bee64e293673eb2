package dev.gemfall.client.game.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.api.model.Profile;
import org.junit.jupiter.api.Test;

class OrderWatchTest {
    private final FakePlatform fake = new FakePlatform();
    private int looks;
    private final OrderWatch watch = new OrderWatch(fake, () -> looks++);

    @Test
    void eachChangeIsNoticedOnceAndNotInAnotherPlayerOrALateAnswer() {
        assertThat(watch.follow(player("a", 2))).isFalse();
        assertThat(watch.follow(player("a", 3))).isTrue();
        assertThat(watch.follow(player("a", 2))).isFalse();
        assertThat(watch.follow(player("a", 3))).isFalse();
        assertThat(watch.follow(player("b", 9))).isFalse();
    }

    @Test
    void thePlayerIsLoadedEveryFiveSecondsUntilTheirCheckoutIsTenMinutesOld() {
        watch.follow(player("a", 0).orderAwaitedFor(540));
        watch.follow(player("a", 0).orderAwaitedFor(540));
        fake.pass(86_400);

        assertThat(looks).isEqualTo(11);
    }

    @Test
    void theOrderEndsTheWait() {
        watch.follow(player("a", 0).orderAwaitedFor(0));
        fake.pass(6);
        watch.follow(player("a", 1));
        fake.pass(60);

        assertThat(looks).isEqualTo(1);
    }

    private static Profile player(String id, int orderChanges) {
        return new Profile().id(id).orderChanges(orderChanges);
    }
}
