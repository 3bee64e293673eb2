package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.shell.PanelHost;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;

/** A chest that the player opens. What it shows is in their wallet already. */
final class ChestPanel {
    private static final int SCRAPS = 44;
    private static final int SPARKLES = 14;
    private static final double SECONDS_TO_COME_OUT = 0.9;

    private final Ui ui;
    private final String sprite;
    private final NumbersByAsset contents;
    private final Element panel;
    private boolean open;

    /** The open chest's sprite is {@code sprite} with {@code -open} after it. */
    ChestPanel(Ui ui, String sprite, String title, NumbersByAsset contents) {
        this.ui = ui;
        this.sprite = sprite;
        this.contents = contents;
        panel = ui.build("chest-panel");
        panel.find("h2").setText(title);
        ui.theme().showSprite(panel.find(".chest img"), sprite);
        ui.theme().preload(List.of(sprite + "-open"), loaded -> {});
    }

    /** Whatever would close the panel opens the chest first, so that nobody misses what was in it. */
    void show(PanelHost panels, Runnable done) {
        Runnable goOn = () -> {
            if (open) {
                panels.close();
                done.run();
            } else {
                open();
            }
        };
        ui.onClick(panel.find(".go-on"), goOn);
        ui.onClick(panel.find(".chest"), this::open);
        panels.show(panel, goOn);
    }

    private void open() {
        if (open) {
            return;
        }
        open = true;
        panel.setClass("opened", true);
        panel.find(".go-on").setText(ui.text("action.continue"));
        ui.theme().showSprite(panel.find(".chest img"), sprite + "-open");
        ContentsView.add(ui, panel.find(".chest-contents"), contents);
        Widgets.throwConfetti(panel.find(".confetti"), SCRAPS);
        Scatter.fill(ui, panel.find(".glitter"), List.of("sparkle"), SPARKLES);
        ui.theme().sounds().play("chest");
        ui.theme().sounds().vibrate();
        holdButton();
    }

    /** A double tap would close the panel before the prizes have come out. */
    private void holdButton() {
        Element button = panel.find(".go-on");
        button.setFlag("aria-disabled", true);
        ui.later(SECONDS_TO_COME_OUT, () -> button.setAttribute("aria-disabled", null));
    }
}
