package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.pool.PoolSpriteCatalogue;
import dev.gemfall.rules.pool.PlayablePoolLevel;

/** Shows under the pool what twins become, from the smallest size to the one that vanishes. */
final class MergeSizeLegend {
    private MergeSizeLegend() {}

    /** One set stands for all, since they climb alike. */
    static void fill(Ui ui, Element ladder, PlayablePoolLevel rules) {
        ladder.setText("");
        for (String picture : rules.sets().get(0).tiers().subList(0, rules.tiers())) {
            ui.theme()
                    .addSprite(
                            ladder.add("li"),
                            PoolSpriteCatalogue.sprite(picture, ui.theme().skin()),
                            "");
        }
        Element end = ladder.add("li");
        ui.theme().addSprite(end, "sparkle", "");
        end.add("span").setText(ui.text("pool.gone"));
    }
}
