package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Translations;

/** The time until something ends. It counts from the server's figure, so the device's own date does not matter. */
final class Countdown {
    private static final int MINUTE = 60;
    private static final int HOUR = 60 * MINUTE;
    private static final int DAY = 24 * HOUR;

    private Countdown() {}

    /** Counts down in an element while that is on the page. {@code ended} runs once the server too is past the end. */
    static void run(Ui ui, Element label, int seconds, Runnable ended) {
        tick(ui, label, ui.timers().now() + seconds, ended);
    }

    /** Rounds down, so that it never promises time that there is not. */
    static String words(Translations messages, int seconds) {
        if (seconds >= DAY) {
            return messages.text("left.days", seconds / DAY, seconds % DAY / HOUR);
        }
        if (seconds >= HOUR) {
            return messages.text("left.hours", seconds / HOUR, seconds % HOUR / MINUTE);
        }
        return seconds > 0 ? messages.text("left.clock", Widgets.clock(seconds)) : messages.text("left.none");
    }

    private static void tick(Ui ui, Element label, double end, Runnable ended) {
        int seconds = (int) Math.round(end - ui.timers().now());
        label.setText(words(ui.theme().messages(), seconds));
        ui.timers().after(1, () -> {
            if (!label.isOnPage()) {
                return;
            }
            if (seconds > 0) {
                tick(ui, label, end, ended);
            } else {
                ended.run();
            }
        });
    }
}
