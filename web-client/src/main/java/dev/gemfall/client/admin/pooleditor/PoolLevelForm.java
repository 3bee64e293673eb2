package dev.gemfall.client.admin.pooleditor;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.level.LevelForm;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.pool.PoolRules;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of a pool level, checked as the admin types against the config and the sets that a new player has. */
public final class PoolLevelForm implements LevelForm {
    private final PageContext visit;
    private final Element root;
    private final JsonForm form;
    private @Nullable ServerPoolSettings stock;

    private PoolLevelForm(PageContext visit, Element host, Runnable edited) {
        this.visit = visit;
        root = visit.build("pool-form");
        host.append(root);
        form = new JsonForm(root, root.find(".problems"), () -> {
            update();
            edited.run();
        });
        root.find(".every-set").on("change", this::update);
        root.find(".test-play").on("click", () -> {
            PoolRules rules = shownRules();
            if (rules != null) {
                PoolPracticeGame.open(visit, rules);
            }
        });
    }

    public static AdminGameMode mode() {
        Map<String, Object> starter = TreeBuilder.of("mode", PoolLevel.MODE)
                .and("type", "standard")
                .and("duration", 90)
                .and("maxObjectLevel", 2)
                .and("maxProducedObjectLevel", 1)
                .and("maxProducedObjectCount", 16)
                .build();
        return new AdminGameMode(
                PoolLevel.MODE,
                "Merge pool",
                "pages/pool.html",
                starter,
                PoolLevelForm::open,
                PoolLevelForm::drawThumbnail,
                PoolLevelForm::drawThumbnail);
    }

    private static LevelForm open(PageContext visit, Element host, Runnable edited) {
        PoolLevelForm form = new PoolLevelForm(visit, host, edited);
        visit.api()
                .get("settings/pool-config")
                .send(config -> visit.api().get("settings/object-sets").send(sets -> {
                    form.stock =
                            new ServerPoolSettings(config.body(), sets.body().children("objects"));
                    form.update();
                }));
        return form;
    }

    /** The last tier, as the built-in fruit of that size. */
    private static void drawThumbnail(PageContext visit, Element square, JsonValue level) {
        List<String> fruits = List.of("blueberry", "strawberry", "kiwi", "orange", "coconut", "watermelon");
        int tier = Math.max(0, Math.min(fruits.size() - 1, level.whole("maxObjectLevel")));
        Element picture = new AssetPictures(visit).add(square, "object-" + fruits.get(tier));
        // The list of levels does not load the form's style sheet.
        picture.setStyle("width", "100%");
        picture.setStyle("padding", "6px");
    }

    @Override
    public void show(Map<String, Object> level) {
        form.show(new JsonDraft(level));
        if (level.get("type") == null) {
            root.find("select").setValue("standard");
        }
        update();
    }

    @Override
    public Map<String, Object> level() {
        JsonDraft level = form.draft();
        // Without its mode, only the key of the last tier tells that it is a pool level.
        return new LinkedHashMap<>(
                PoolLevel.isOne(level.tree())
                        ? level.tree()
                        : level.with("mode", PoolLevel.MODE).tree());
    }

    private void update() {
        if (stock == null) {
            return;
        }
        List<Fault> faults = stock.faultsOf(level());
        form.showFaults(faults);
        PoolRules rules = shownRules();
        root.find(".test-play").setDisabled(rules == null);
        root.find(".no-forecast").setHidden(rules != null);
        root.find(".no-forecast").setText("Mend the faults to see what will drop, and to play.");
        root.find(".forecast").setHidden(rules == null);
        if (rules != null) {
            DropPreview.show(visit, root.find(".forecast"), rules);
        }
    }

    private @Nullable PoolRules shownRules() {
        if (stock == null || !stock.faultsOf(level()).isEmpty()) {
            return null;
        }
        return stock.rules(level(), root.find(".every-set").isChecked());
    }
}
