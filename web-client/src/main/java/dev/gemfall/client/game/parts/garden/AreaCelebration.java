package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.PanelHost;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;

/** A finished area's moment before its chest. Its panel is transparent, and is there so that any press skips it. */
record AreaCelebration(Ui ui, GardenView view, PanelHost panels) {
    private static final double SECONDS = 4.8;

    /** The second tap of a double tap on a look's tick is not meant for this. */
    private static final double SECONDS_BEFORE_SKIP = 0.5;

    private static final int SCRAPS = 70;
    private static final int SPARKLES = 45;

    void play(GardenArea area, Runnable done) {
        Element panel = ui.build("area-celebration");
        Runnable end = () -> {
            if (panels.shows(panel)) {
                panels.close();
                view.element().setClass("celebrating", false);
                done.run();
            }
        };
        panel.find("h2").setText(area.name());
        if (!ui.theme().page().prefersReducedMotion()) {
            Scatter.fill(ui, panel.find(".sweep"), List.of("sparkle"), SPARKLES);
            Widgets.throwConfetti(panel.find(".confetti"), SCRAPS);
        }
        view.element().setClass("celebrating", true);
        view.gardener().sayFromBelow(new GardenerLines(ui.theme().messages()).areaFinished());
        ui.theme().sounds().play("finale");
        panels.show(panel, end);
        allowSkip(panel.find(".skip-celebration"), end);
        ui.later(SECONDS, end);
    }

    private void allowSkip(Element button, Runnable end) {
        ui.onClick(button, end);
        button.setFlag("aria-disabled", true);
        ui.later(SECONDS_BEFORE_SKIP, () -> button.setAttribute("aria-disabled", null));
    }
}
