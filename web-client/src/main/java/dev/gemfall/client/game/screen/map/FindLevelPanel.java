package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.tree.Numbers;
import java.util.function.IntConsumer;

/** A slider along the whole map, from the first level in steps of ten. */
final class FindLevelPanel {
    private FindLevelPanel() {}

    static Element build(Ui ui, int levels, IntConsumer go) {
        Element panel = ui.build("find");
        Element slider = panel.find("input");
        slider.setAttribute("max", String.valueOf(levels));
        Runnable show = () -> {
            int number = Numbers.parse(slider.value());
            slider.setStyle("--filled", 100 * number / Math.max(1, levels) + "%");
            panel.find(".go").setText(ui.text("level.number", number));
        };
        slider.on("input", show);
        show.run();
        ui.onClick(panel.find(".go"), () -> go.accept(Numbers.parse(slider.value())));
        return panel;
    }
}
