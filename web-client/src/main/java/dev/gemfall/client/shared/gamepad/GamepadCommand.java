package dev.gemfall.client.shared.gamepad;

import dev.gemfall.rules.match.grid.Direction;
import org.jspecify.annotations.Nullable;

/** A command from a gamepad, with its button in the standard mapping. */
public enum GamepadCommand {
    PICK(0, null),
    BACK(1, null),
    BOOSTER(2, null),
    HINT(3, null),
    HURRY(5, null),
    MENU(9, null),
    UP(12, Direction.UP),
    DOWN(13, Direction.DOWN),
    LEFT(14, Direction.LEFT),
    RIGHT(15, Direction.RIGHT);

    private final int button;
    private final @Nullable Direction direction;

    GamepadCommand(int button, @Nullable Direction direction) {
        this.button = button;
        this.direction = direction;
    }

    public @Nullable Direction direction() {
        return direction;
    }

    /** The command of an arrow key, by its {@code KeyboardEvent.code}. */
    public static @Nullable GamepadCommand ofArrowKey(String code) {
        return switch (code) {
            case "ArrowUp" -> UP;
            case "ArrowDown" -> DOWN;
            case "ArrowLeft" -> LEFT;
            case "ArrowRight" -> RIGHT;
            default -> null;
        };
    }

    boolean repeats() {
        return direction != null || this == HURRY;
    }

    boolean isIn(int buttons) {
        return (buttons & (1 << button)) != 0;
    }
}
