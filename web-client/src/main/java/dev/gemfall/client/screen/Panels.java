package dev.gemfall.client.screen;

import dev.gemfall.client.control.Control;
import dev.gemfall.client.platform.Element;
import org.jspecify.annotations.Nullable;

/** The one dialog that may lie over a screen. */
final class Panels {
    private final App app;
    private final Element screen;
    private @Nullable Element open;
    private Runnable dismiss = () -> {};

    Panels(App app, Element screen) {
        this.app = app;
        this.screen = screen;
    }

    boolean isOpen() {
        return open != null;
    }

    /** {@code dismissed} runs for the panel's close button, Escape, and the gamepad's B. */
    void show(Element panel, Runnable dismissed) {
        close();
        open = panel;
        dismiss = dismissed;
        screen.append(panel);
        panel.findAll(".close").forEach(button -> app.onClick(button, dismissed));
        panel.showModal(dismissed);
        app.notices.moveInto(panel);
    }

    void close() {
        if (open != null) {
            app.notices.moveInto(null);
            open.remove();
            open = null;
        }
    }

    /** Tells whether the command dismissed a panel. */
    boolean control(Control control) {
        boolean dismisses = isOpen() && (control == Control.BACK || control == Control.MENU);
        if (dismisses) {
            dismiss.run();
        }
        return dismisses;
    }
}
