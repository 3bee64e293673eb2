package dev.gemfall.client.shared.gamepad;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GamepadReaderTest {
    private final FakePlatform fake = new FakePlatform();
    private final List<GamepadCommand> commands = new ArrayList<>();
    private int buttons;
    private final GamepadReader gamepad = new GamepadReader(fake, () -> buttons, commands::add);

    @Test
    void aHeldButtonCountsOnceAndAHeldDirectionRepeats() {
        gamepad.connected();
        buttons = 1;
        fake.pass(1);
        assertThat(commands).containsExactly(GamepadCommand.PICK);

        buttons = 1 << 15;
        fake.pass(0.3);
        assertThat(commands).containsExactly(GamepadCommand.PICK, GamepadCommand.RIGHT);
        fake.pass(0.2);
        assertThat(commands).containsExactly(GamepadCommand.PICK, GamepadCommand.RIGHT, GamepadCommand.RIGHT);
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
