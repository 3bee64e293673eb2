package dev.gemfall.client.admin.pooleditor;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.pool.DropForecast;
import dev.gemfall.rules.pool.PlayablePoolLevel;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.pool.level.PoolLevel;

/** Shows what a level drops, and what its time leaves. */
final class DropPreview {
    private static final int SEED = 1;

    private DropPreview() {}

    static void show(Theme theme, Element root, PlayablePoolLevel rules) {
        Element list = root.find(".drops");
        list.setText("");
        for (DropForecast.Batch batch : DropForecast.of(rules, SEED)) {
            ObjectSet set = rules.sets().get(batch.set());
            Element item = list.add("li");
            item.setStyle("--tier", Integer.toString(batch.tier()));
            AssetPictures.add(theme, item, set.tiers().get(batch.tier())).setAttribute("alt", set.name());
            item.add("b").setText("×" + batch.objects());
            item.add("small").setText("Tier " + batch.tier());
        }
        PoolLevel level = rules.level();
        root.find(".objects").setText(NumberFormat.whole(level.objects()));
        root.find(".soonest").setText(NumberFormat.whole((int) Math.ceil(level.secondsOfDrops(rules.config()))) + " s");
        String stars = level.isTimed() ? rules.secondsLeftFor(2) + " s, " + rules.secondsLeftFor(3) + " s" : "Any win";
        root.find(".stars-left").setText(stars);
    }
}
