package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.client.shared.platform.WebPage;
import dev.gemfall.client.shared.util.CallbackGuard;
import org.jspecify.annotations.Nullable;

/** The line that says what became of the connection, or of the player's moves. */
public final class NoticeBar {
    private static final double BRIEFLY = 5;

    private final WebPage page;
    private final Timers timers;
    private final Element element;
    private final CallbackGuard shown = new CallbackGuard();

    public NoticeBar(Platform platform) {
        page = platform.page();
        timers = platform.timers();
        element = page.body().find(".notice");
    }

    public void showBriefly(String words) {
        showThen(words, "");
    }

    /** After a few seconds the words give way to shorter ones, which cover less of the game. */
    void showThen(String words, String shorter) {
        shown.leave();
        element.setText(words);
        element.setClass("lasting", false);
        element.replayClass("bump");
        timers.after(BRIEFLY, shown.ifStillHere(() -> {
            element.setText(shorter);
            element.setClass("lasting", true);
        }));
    }

    /** A dialog covers all that is outside it, so the line moves into one that opens, and with null out again. */
    public void moveInto(@Nullable Element dialog) {
        (dialog == null ? page.body() : dialog).append(element);
    }
}
