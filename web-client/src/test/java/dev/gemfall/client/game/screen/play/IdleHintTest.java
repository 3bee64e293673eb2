package dev.gemfall.client.game.screen.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.skin.OnOffPreference;
import org.junit.jupiter.api.Test;

class IdleHintTest {
    private final FakePlatform fake = new FakePlatform();
    private boolean mayShow = true;
    private int shown;
    private final IdleHint hint = new IdleHint(fake.platform(), () -> mayShow, () -> shown++);

    @Test
    void itShowsOnceAfterTheLastThingThatThePlayerDid() {
        hint.restart();
        fake.pass(IdleHint.SECONDS - 1);
        hint.restart();
        fake.pass(IdleHint.SECONDS - 1);
        assertThat(shown).isZero();

        fake.pass(100);

        assertThat(shown).isOne();
    }

    @Test
    void notWhenItIsSwitchedOffBarredOrStopped() {
        hint.restart();
        hint.stop();
        fake.pass(100);

        hint.restart();
        mayShow = false;
        fake.pass(100);

        mayShow = true;
        OnOffPreference.HINTS.set(fake, false);
        hint.restart();
        fake.pass(100);

        assertThat(shown).isZero();
    }
}
