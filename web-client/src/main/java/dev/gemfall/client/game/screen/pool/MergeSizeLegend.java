package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.pool.PoolObjectNames;
import dev.gemfall.rules.pool.PoolRules;

/** Shows under the pool what twins become, from the smallest size to the one that vanishes. */
final class MergeSizeLegend {
    private MergeSizeLegend() {}

    /** One set stands for all, since they climb alike. */
    static void fill(App app, Element ladder, PoolRules rules) {
        ladder.setText("");
        for (String picture : rules.sets().get(0).tiers().subList(0, rules.tiers())) {
            app.theme.addSprite(ladder.add("li"), PoolObjectNames.sprite(picture, app.theme.skin()), "");
        }
        Element end = ladder.add("li");
        app.theme.addSprite(end, "sparkle", "");
        end.add("span").setText(app.text("pool.gone"));
    }
}
