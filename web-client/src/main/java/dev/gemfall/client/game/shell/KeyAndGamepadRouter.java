package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.gamepad.GamepadReader;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.WebPage;

/** Hands keys and gamepads to the screen, and has the focus ring show only while one of them is in use. */
public final class KeyAndGamepadRouter {
    private KeyAndGamepadRouter() {}

    /** {@code used} hears of every press, a pointer's too. */
    public static void connect(Platform platform, Navigator navigator, AccidentalPressGuard guard, Runnable used) {
        WebPage page = platform.page();
        Element body = page.body();
        Runnable pressed = () -> {
            body.setClass("keys", true);
            used.run();
        };
        GamepadReader gamepad = new GamepadReader(platform.timers(), page::gamepadButtons, control -> {
            pressed.run();
            if (control == GamepadCommand.PICK) {
                guard.keyDown();
            }
            guard.keyUp();
            navigator.control(control);
        });
        page.onGamepadConnected(gamepad::connected);
        body.onKey(code -> {
            if (code.equals("Space") || code.endsWith("Enter")) {
                guard.keyDown();
            }
            return navigator.key(code);
        });
        body.on("keyup", guard::keyUp);
        body.on("pointerdown", guard::pointerDown);
        body.on("keyup", pressed);
        body.on("pointerdown", () -> body.setClass("keys", false));
        body.on("pointerup", used);
    }
}
