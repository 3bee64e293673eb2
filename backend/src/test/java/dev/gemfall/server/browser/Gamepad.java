package dev.gemfall.server.browser;

import com.microsoft.playwright.Page;
import java.util.Map;

/** A gamepad of the standard mapping, whose buttons go by the names of the keys that do the same. */
record Gamepad(Page page) {
    private static final Map<String, Integer> BUTTONS = Map.of(
            "Space",
            0,
            "Escape",
            1,
            "KeyT",
            2,
            "Start",
            9,
            "ArrowUp",
            12,
            "ArrowDown",
            13,
            "ArrowLeft",
            14,
            "ArrowRight",
            15);

    static Gamepad connectTo(Page page) {
        page.evaluate("""
                () => {
                  const pad = {axes: [0, 0], buttons: Array.from({length: 17}, () => ({pressed: false}))};
                  const frame = () => new Promise(requestAnimationFrame);
                  navigator.getGamepads = () => [null, pad];
                  window.press = async button => {
                    pad.buttons[button].pressed = true;
                    await frame();
                    pad.buttons[button].pressed = false;
                    await frame();
                  };
                  dispatchEvent(new Event('gamepadconnected'));
                }""");
        return new Gamepad(page);
    }

    void press(String name) {
        page.evaluate("button => press(button)", BUTTONS.get(name));
    }
}
