package dev.gemfall.client.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GamepadTest {
    private final FakePlatform fake = new FakePlatform();
    private final List<Control> commands = new ArrayList<>();
    private int buttons;
    private final Gamepad gamepad = new Gamepad(fake, () -> buttons, commands::add);

    @Test
    void aHeldButtonCountsOnceAndAHeldDirectionRepeats() {
        gamepad.connected();
        buttons = 1;
        fake.pass(1);
        assertThat(commands).containsExactly(Control.PICK);

        buttons = 1 << 15;
        fake.pass(0.3);
        assertThat(commands).containsExactly(Control.PICK, Control.RIGHT);
        fake.pass(0.2);
        assertThat(commands).containsExactly(Control.PICK, Control.RIGHT, Control.RIGHT);
    }

    @Test
    void pollingStopsWithTheLastGamepad() {
        gamepad.connected();
        buttons = -1;
        fake.pass(1);
        buttons = 1;
        fake.pass(1);
        assertThat(commands).isEmpty();
    }
}
