package dev.gemfall.client.admin.page.pool;

import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.level.LevelForm;
import dev.gemfall.client.admin.level.LevelMode;
import dev.gemfall.client.admin.page.Draft;
import dev.gemfall.client.admin.page.Form;
import dev.gemfall.client.admin.page.Pictures;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.pool.PoolRules;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Tree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of a pool level, checked as the admin types against the config and the sets that a new player has. */
public final class PoolForm implements LevelForm {
    private final Visit visit;
    private final Element root;
    private final Form form;
    private @Nullable Stock stock;

    private PoolForm(Visit visit, Element host, Runnable edited) {
        this.visit = visit;
        root = visit.build("pool-form");
        host.append(root);
        form = new Form(root, root.find(".problems"), () -> {
            update();
            edited.run();
        });
        root.find(".every-set").on("change", this::update);
        root.find(".test-play").on("click", () -> {
            PoolRules rules = shownRules();
            if (rules != null) {
                PoolTrial.open(visit, rules);
            }
        });
    }

    public static LevelMode mode() {
        Map<String, Object> starter = Tree.of("mode", PoolLevel.MODE)
                .and("type", "standard")
                .and("duration", 90)
                .and("maxObjectLevel", 2)
                .and("maxProducedObjectLevel", 1)
                .and("maxProducedObjectCount", 16)
                .build();
        return new LevelMode(
                PoolLevel.MODE,
                "Merge pool",
                "pages/pool.html",
                starter,
                PoolForm::open,
                PoolForm::drawThumbnail,
                PoolForm::drawThumbnail);
    }

    private static LevelForm open(Visit visit, Element host, Runnable edited) {
        PoolForm form = new PoolForm(visit, host, edited);
        visit.api()
                .get("settings/pool-config")
                .send(config -> visit.api().get("settings/object-sets").send(sets -> {
                    form.stock = new Stock(config.body(), sets.body().children("objects"));
                    form.update();
                }));
        return form;
    }

    /** The last tier, as the built-in fruit of that size. */
    private static void drawThumbnail(Visit visit, Element square, Doc level) {
        List<String> fruits = List.of("blueberry", "strawberry", "kiwi", "orange", "coconut", "watermelon");
        int tier = Math.max(0, Math.min(fruits.size() - 1, level.whole("maxObjectLevel")));
        Element picture = new Pictures(visit).add(square, "object-" + fruits.get(tier));
        // The list of levels does not load the form's style sheet.
        picture.setStyle("width", "100%");
        picture.setStyle("padding", "6px");
    }

    @Override
    public void show(Map<String, Object> level) {
        form.show(new Draft(level));
        if (level.get("type") == null) {
            root.find("select").setValue("standard");
        }
        update();
    }

    @Override
    public Map<String, Object> level() {
        Draft level = form.draft();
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
