package dev.gemfall.client.game.screen.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.skin.Preference;
import org.junit.jupiter.api.Test;

class IdleHintTest {
    private final FakePlatform fake = new FakePlatform();
    private boolean mayShow = true;
    private int shown;
    private final IdleHint hint = new IdleHint(fake.platform(), () -> mayShow, () -> shown++);

    @Test
    void itShowsOnceAfterTheLastThingThatThePlayerDid() {
        hint.stir();
        fake.pass(IdleHint.SECONDS - 1);
        hint.stir();
        fake.pass(IdleHint.SECONDS - 1);
        assertThat(shown).isZero();

        fake.pass(100);

        assertThat(shown).isOne();
    }

    @Test
    void notWhenItIsSwitchedOffBarredOrStopped() {
        hint.stir();
        hint.stop();
        fake.pass(100);

        hint.stir();
        mayShow = false;
        fake.pass(100);

        mayShow = true;
        Preference.HINTS.set(fake, false);
        hint.stir();
        fake.pass(100);

        assertThat(shown).isZero();
    }
}
