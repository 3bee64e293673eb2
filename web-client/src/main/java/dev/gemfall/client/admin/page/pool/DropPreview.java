package dev.gemfall.client.admin.page.pool;

import dev.gemfall.client.admin.Figures;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.page.Pictures;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.pool.Forecast;
import dev.gemfall.rules.pool.PoolRules;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.pool.level.PoolLevel;

/** Shows what a level drops, and what its time leaves. */
final class DropPreview {
    private static final int SEED = 1;

    private DropPreview() {}

    static void show(Visit visit, Element root, PoolRules rules) {
        Element list = root.find(".drops");
        list.setText("");
        for (Forecast.Batch batch : Forecast.of(rules, SEED)) {
            ObjectSet set = rules.sets().get(batch.set());
            Element item = list.add("li");
            item.setStyle("--tier", Integer.toString(batch.tier()));
            new Pictures(visit).add(item, set.tiers().get(batch.tier())).setAttribute("alt", set.name());
            item.add("b").setText("×" + batch.objects());
            item.add("small").setText("Tier " + batch.tier());
        }
        PoolLevel level = rules.level();
        root.find(".objects").setText(Figures.whole(level.objects()));
        root.find(".soonest").setText(Figures.whole((int) Math.ceil(level.secondsOfDrops(rules.config()))) + " s");
        root.find(".stars-left")
                .setText(
                        level.isTimed()
                                ? rules.secondsLeftFor(2) + " s, " + rules.secondsLeftFor(3) + " s"
                                : "Any win");
    }
}
