package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.SaveBar;
import dev.gemfall.client.admin.shell.Answer;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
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

    private final PageContext visit;
    private final RequiredTiers needs;
    private final String version;
    private final Element page;
    private final JsonForm form;
    private final SaveBar bar;
    private final PictureSlot cover;

    private ObjectSetEditor(PageContext visit, RequiredTiers needs, String title, String version) {
        this.needs = needs;
        this.visit = visit;
        this.version = version;
        visit.setTitle(title);
        page = visit.show("set-editor");
        page.find("h1").setText(title);
        form = new JsonForm(page, page.find(".form-problems"), this::update);
        bar = new SaveBar(visit, page, form, this::save);
        cover = new PictureSlot(
                visit,
                page.find(".set-cover"),
                "In the shop",
                page.find(".cover-problems"),
                name -> form.edit(form.draft().with(COVER, name)));
        Element zone = page.find(".add-tiers .drop");
        FileDropZone.on(
                zone,
                files -> new AssetPictures(visit).upload(files, zone, page.find(".tier-problems"), this::addTiers));
        page.find(".add-tiers .pick").on("click", () -> PicturePicker.open(visit, name -> addTiers(List.of(name))));
    }

    static void add(PageContext visit, RequiredTiers needs) {
        ObjectSetEditor editor = new ObjectSetEditor(visit, needs, "New object set", "");
        editor.form.derive("type", "shop.name");
        editor.open(new JsonDraft(Map.of()));
    }

    static void edit(PageContext visit, RequiredTiers needs, Answer set) {
        ObjectSetEditor editor = new ObjectSetEditor(visit, needs, ObjectSetsPage.nameOf(set.body()), set.etag());
        editor.page.find("[data-key=type] input").setDisabled(true);
        JsonDraft draft = JsonDraft.of(set.body());
        editor.open(draft.get(PRICE) == null ? draft.with(PRICE, 0.0) : draft);
    }

    private void open(JsonDraft set) {
        form.show(set);
        bar.setSaved(set);
        page.find(".page-head .badge").setHidden(!isRetired());
        showTiers();
        update();
    }

    private void update() {
        bar.update();
        cover.show(form.draft().text(COVER));
        page.find(".free-warning").setHidden(!givesAway());
        page.find(".priced-note").setHidden(!isFree(bar.saved()) || isFree(form.draft()));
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
        JsonDraft set = form.draft();
        for (String picture : pictures) {
            set = set.adding(TIERS, picture);
        }
        if (set.text(COVER).isEmpty() && !pictures.isEmpty()) {
            set = set.with(COVER, pictures.get(pictures.size() - 1));
        }
        form.edit(set);
        showTiers();
    }

    private void changeTiers(JsonDraft set, int focused, String button) {
        form.edit(set);
        showTiers();
        List<Element> slots = page.findAll(".tiers .slot");
        Element slot = focused < slots.size() ? slots.get(focused) : page.find(".add-tiers");
        slot.find(".pick").focus();
        slot.findAll(button).forEach(Element::focus);
    }

    private void showTiers() {
        Element list = page.find(".tiers");
        list.setText("");
        List<Object> pictures = form.draft().list(TIERS);
        for (int tier = 0; tier < pictures.size(); tier++) {
            addSlot(list, tier, pictures.size()).show(pictures.get(tier).toString());
        }
        String warning = pictures.isEmpty() ? "" : needs.warningFor(pictures.size());
        page.find(".few-tiers").setText(warning);
        page.find(".few-tiers").setHidden(warning.isEmpty());
        page.find(".unused-tiers").setHidden(pictures.size() <= PoolDimensions.LAST_TIER + 1);
    }

    private PictureSlot addSlot(Element list, int tier, int tiers) {
        String path = TIERS + "[" + tier + "]";
        PictureSlot slot = new PictureSlot(
                visit,
                list,
                "Tier " + tier,
                page.find(".tier-problems"),
                name -> changeTiers(form.draft().with(path, name), tier, ".pick"));
        Element tools = visit.build("tier-tools");
        slot.element().append(tools);
        tools.find(".earlier").setDisabled(tier == 0);
        tools.find(".earlier")
                .on("click", () -> changeTiers(form.draft().swapping(TIERS, tier, tier - 1), tier - 1, ".earlier"));
        tools.find(".later").setDisabled(tier == tiers - 1);
        tools.find(".later")
                .on("click", () -> changeTiers(form.draft().swapping(TIERS, tier, tier + 1), tier + 1, ".later"));
        tools.find(".remove").on("click", () -> changeTiers(form.draft().with(path, null), tier, ".pick"));
        return slot;
    }

    private void save() {
        if (!page.findAll(".drop[aria-busy]").isEmpty()) {
            form.refuse(List.of(new Fault("", "Pictures are still uploading. Save once they show.")));
        } else if (form.draft().list(TIERS).isEmpty()) {
            form.refuse(List.of(new Fault("", "Add a picture for each tier first.")));
        } else if (givesAway()) {
            visit.confirm(
                    "Give this set to everybody?",
                    "With the price 0 every player has it at once. Whoever plays with it keeps it, even if you set a price or retire it later.",
                    "Give it to everybody",
                    this::send);
        } else {
            send();
        }
    }

    private void send() {
        JsonDraft set = form.draft();
        visit.api()
                .put(ObjectSetsPage.ROUTE + "/" + visit.desk().encode(set.text("type")))
                .body(set.tree())
                .ifMatch(version)
                .from(bar.button())
                .on("version_required", taken -> form.refuse(List.of(new Fault("type", "Another set has this type."))))
                .orElse(form::refuse)
                .send(saved -> {
                    bar.setSaved(set);
                    visit.notices().say(ObjectSetsPage.nameOf(new JsonValue(set.tree())) + " is saved.");
                    visit.go("/sets");
                });
    }
}
