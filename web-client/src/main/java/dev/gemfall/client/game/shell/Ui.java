package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.CallbackGuard;

/** The texts, templates, clicks and timers of which screens are made. It knows neither the server nor the routes. */
public record Ui(Theme theme, Timers timers, CallbackGuard scope, NoticeBar notices, TextVariants variants) {

    public Element build(String template) {
        return theme.build(template);
    }

    public String text(String key, Object... values) {
        return theme.messages().text(key, values);
    }

    /** One of a key's numbered texts, and not the same as last time. */
    public String variedText(String key) {
        return variants.next(theme.messages(), key);
    }

    public boolean hasText(String key) {
        return theme.messages().has(key);
    }

    /** The text of a key that may not have one, such as a code of a newer server. */
    public String textOr(String key, String fallbackKey) {
        return text(hasText(key) ? key : fallbackKey);
    }

    public String number(int number) {
        return theme.messages().number(number);
    }

    public void onClick(Element button, Runnable action) {
        button.on("click", () -> {
            if (!AccidentalPressGuard.isHeld(button)) {
                theme.sounds().play("click");
                action.run();
            }
        });
    }

    /** Runs a task after a while, unless the player has left the screen by then. */
    public void later(double seconds, Runnable task) {
        timers.after(seconds, scope.onceIfStillHere(task));
    }
}
