package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.NameTranslations;
import dev.gemfall.client.admin.form.SaveBar;
import dev.gemfall.client.admin.form.SettingNames;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One object set: its name, its price and its pictures. */
final class ObjectSetEditor {
    private static final String TIERS = "levels";
    private static final String COVER = "shop.sprite";
    private static final String PRICE = "shop.price";

    private final PageContext context;
    private final ObjectSetTierCheck required;
    private final String version;
    private final Element page;
    private final JsonForm form;
    private final SaveBar bar;
    private final PictureSlot cover;
    private final TierList tiers;

    private ObjectSetEditor(
            PageContext context, PictureLibrary library, ObjectSetTierCheck required, String title, String version) {
        this.required = required;
        this.context = context;
        this.version = version;
        context.setTitle(title);
        page = context.show("set-editor");
        page.find("h1").setText(title);
        form = new JsonForm(page, page.find(".form-problems"), this::update);
        bar = new SaveBar(context, page, form, this::save);
        cover = new PictureSlot(
                library, page.find(".set-cover"), page.find(".cover-problems"), slot -> edit(COVER, slot.picture()));
        cover.setTitle("In the shop");
        tiers = new TierList(library, page, pictures -> edit(TIERS, pictures));
        library.uploadFrom(page.find(".add-tiers .drop"), page.find(".tier-problems"), this::addTiers);
        page.find(".add-tiers .pick").on("click", () -> library.pick(name -> addTiers(List.of(name))));
    }

    static void add(PageContext context, PictureLibrary library, ObjectSetTierCheck required) {
        ObjectSetEditor editor = new ObjectSetEditor(context, library, required, "New object set", "");
        editor.form.derive("type", "shop.name");
        editor.open(new JsonDraft(Map.of()));
    }

    static void edit(
            PageContext context, PictureLibrary library, ObjectSetTierCheck required, ApiResponse<JsonValue> set) {
        String title = ObjectSet.read(set.body().tree()).name();
        ObjectSetEditor editor = new ObjectSetEditor(context, library, required, title, set.etag());
        editor.page.find("[data-key=type] input").setDisabled(true);
        JsonDraft draft = JsonDraft.of(set.body());
        editor.open(draft.get(PRICE) == null ? draft.with(PRICE, 0.0) : draft);
    }

    private void open(JsonDraft set) {
        form.show(set);
        bar.setSaved(set);
        Element name = page.find("[data-key='shop.name'] input");
        new NameTranslations(
                        context.api(),
                        context.theme(),
                        page.find(".names"),
                        name,
                        names -> form.edit(ObjectSetNames.write(form.draft(), names)))
                .show(ObjectSetNames.read(set));
        page.find(".page-head .badge").setHidden(!isRetired());
        set.list(TIERS).forEach(picture -> tiers.add(picture.toString()));
        update();
    }

    private void edit(String path, Object value) {
        form.edit(form.draft().with(path, value));
    }

    private void update() {
        bar.update();
        cover.show(form.draft().text(COVER));
        page.find(".free-warning").setHidden(!givesAway());
        page.find(".priced-note").setHidden(!isFree(bar.saved()) || isFree(form.draft()));
        int count = tiers.pictures().size();
        String warning = count == 0 ? "" : required.warningFor(count);
        page.find(".few-tiers").setText(warning);
        page.find(".few-tiers").setHidden(warning.isEmpty());
        page.find(".unused-tiers").setHidden(count <= PoolDimensions.LAST_TIER + 1);
        form.showFaultsSoFar();
    }

    private static boolean isFree(JsonDraft set) {
        return set.get(PRICE) instanceof Number price && price.doubleValue() == 0;
    }

    private boolean isRetired() {
        return Objects.equals(form.draft().get("shop.retired"), true);
    }

    private boolean givesAway() {
        return isFree(form.draft()) && !isFree(bar.saved()) && !isRetired();
    }

    private void addTiers(List<String> pictures) {
        if (pictures.isEmpty()) {
            return;
        }
        pictures.forEach(tiers::add);
        edit(TIERS, tiers.pictures());
        if (form.draft().text(COVER).isEmpty()) {
            edit(COVER, pictures.get(pictures.size() - 1));
        }
    }

    private void save() {
        if (!page.findAll(".drop[aria-busy]").isEmpty()) {
            form.refuse(List.of(new Fault("", "Pictures are still uploading. Save once they show.")));
        } else if (form.draft().list(TIERS).isEmpty()) {
            form.refuse(List.of(new Fault("", "Add a picture for each tier first.")));
        } else if (givesAway()) {
            String effect =
                    "With the price 0 every player has it at once. Whoever plays with it keeps it, even if you set a price or retire it later.";
            context.dialogs().confirm("Give this set to everybody?", effect, "Give it to everybody", this::send);
        } else {
            send();
        }
    }

    private void send() {
        JsonDraft set = form.draft();
        context.api()
                .request(AdminRoutes.putEntry(SettingNames.OBJECT_SETS, AdminApi.encode(set.text("type")), set.tree()))
                .ifMatch(version)
                .from(bar.button())
                .on("version_required", taken -> form.refuse(List.of(new Fault("type", "Another set has this type."))))
                .orElse(form::refuse)
                .send(saved -> {
                    bar.setSaved(set);
                    context.toasts().showSuccess(ObjectSet.read(set.tree()).name() + " is saved.");
                    context.go("/sets");
                });
    }
}
