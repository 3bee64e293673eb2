package dev.gemfall.client.admin.pooleditor;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.SettingNames;
import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.level.LevelForm;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.pool.DropForecast;
import dev.gemfall.rules.pool.PlayablePoolLevel;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of a pool level, checked as the admin types against the config and the sets that a new player has. */
public final class PoolLevelForm implements LevelForm {
    private static final int FORECAST_SEED = 1;

    private final PageContext context;
    private final Element root;
    private final JsonForm form;
    private @Nullable ServerPoolSettings settings;

    private PoolLevelForm(PageContext context, Element host, Runnable edited) {
        this.context = context;
        root = host.append(context.build("pool-form"));
        form = new JsonForm(root, root.find(".problems"), () -> {
            update();
            edited.run();
        });
        root.find(".every-set").on("change", this::update);
        root.find(".test-play").on("click", () -> {
            PlayablePoolLevel rules = shownRules();
            if (rules != null) {
                new PoolPracticeGame(context, rules).open();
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
                PoolLevel::isOne,
                PoolLevelForm::open,
                PoolLevelForm::drawThumbnail);
    }

    private static LevelForm open(PageContext context, Element host, Runnable edited) {
        PoolLevelForm form = new PoolLevelForm(context, host, edited);
        AdminApi api = context.api();
        api.request(AdminRoutes.showSetting(SettingNames.POOL_CONFIG)).send(config -> {
            api.request(AdminRoutes.showSetting(SettingNames.OBJECT_SETS)).send(sets -> {
                form.settings = new ServerPoolSettings(config, sets.children("objects"));
                form.update();
            });
        });
        return form;
    }

    /** The last tier, as the built-in fruit of that size. */
    private static void drawThumbnail(Theme theme, Element square, JsonValue level, boolean annotated) {
        List<String> fruits = List.of("blueberry", "strawberry", "kiwi", "orange", "coconut", "watermelon");
        int tier = Math.max(0, Math.min(fruits.size() - 1, level.whole("maxObjectLevel")));
        Element picture = AssetPictures.add(theme, square, "object-" + fruits.get(tier));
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

    @Override
    public String limitKey(String unit) {
        return "duration";
    }

    @Override
    public boolean hasShuffles() {
        return false;
    }

    private void update() {
        if (settings == null) {
            return;
        }
        List<Fault> faults = settings.faultsOf(level());
        form.showFaults(faults);
        PlayablePoolLevel rules = shownRules();
        root.find(".test-play").setDisabled(rules == null);
        root.find(".no-forecast").setHidden(rules != null);
        root.find(".no-forecast").setText("Mend the faults to see what will drop, and to play.");
        root.find(".forecast").setHidden(rules == null);
        if (rules != null) {
            showForecast(context.theme(), root.find(".forecast"), rules);
        }
    }

    private @Nullable PlayablePoolLevel shownRules() {
        if (settings == null || !settings.faultsOf(level()).isEmpty()) {
            return null;
        }
        return settings.rules(level(), root.find(".every-set").isChecked());
    }

    /** Shows what a level drops, and what its time leaves. */
    private static void showForecast(Theme theme, Element root, PlayablePoolLevel rules) {
        Element list = root.find(".drops");
        list.setText("");
        for (DropForecast.Batch batch : DropForecast.of(rules, FORECAST_SEED)) {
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
