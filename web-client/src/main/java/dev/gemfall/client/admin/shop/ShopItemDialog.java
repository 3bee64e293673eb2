package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.BoosterFields;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.Answer;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.List;

/** Adds an item to the shop, or changes one. */
final class ShopItemDialog {
    private final PageContext visit;
    private final String version;
    private final Runnable saved;
    private final Element root;
    private final JsonForm form;
    private final PictureSlot picture;
    private final ModalDialog dialog;

    private ShopItemDialog(PageContext visit, String title, String version, Runnable saved) {
        this.visit = visit;
        this.version = version;
        this.saved = saved;
        root = visit.build("item-form");
        BoosterFields.ALL.forEach(
                booster -> BoosterFields.addField(visit.theme(), root.find(".amount-fields"), "contents", booster));
        form = new JsonForm(root, root.find(".problems"), this::update);
        picture = new PictureSlot(
                visit,
                root.find(".item-picture"),
                "Picture",
                root.find(".problems"),
                name -> form.edit(form.draft().with("sprite", name)));
        dialog = visit.dialog(title).wide().content(root).submit("Save", "primary", this::save);
    }

    static void add(PageContext visit, Runnable saved) {
        ShopItemDialog item = new ShopItemDialog(visit, "Add an item", "", saved);
        item.form.derive("id", "name");
        item.open(new JsonDraft(
                TreeBuilder.of("kind", "bundle").and("sprite", "bundle").build()));
    }

    static void edit(PageContext visit, Answer present, Runnable saved) {
        ShopItemDialog item =
                new ShopItemDialog(visit, "Change " + ShopPage.nameOf(present.body()), present.etag(), saved);
        item.root.find("[data-key=id] input").setDisabled(true);
        JsonDraft draft = JsonDraft.of(present.body());
        item.open(draft.get("kind") == null ? draft.with("kind", "booster") : draft);
    }

    private void open(JsonDraft item) {
        form.show(item);
        show();
        dialog.open();
    }

    private void update() {
        show();
        form.showFaultsSoFar();
    }

    private void show() {
        picture.show(ShopPage.pictureOf(new JsonValue(form.draft().tree())));
        root.find("fieldset").setHidden(isRefill());
        root.find("fieldset").setDisabled(isRefill());
    }

    private boolean isRefill() {
        return form.draft().text("kind").equals("lives");
    }

    private void save() {
        if (!root.findAll(".drop[aria-busy]").isEmpty()) {
            form.refuse(List.of(new Fault("", "The picture is still uploading. Save once it shows.")));
            return;
        }
        JsonDraft item = isRefill() ? form.draft().with("contents", null) : form.draft();
        AdminRequest call = visit.api()
                .put(ShopPage.ROUTE + "/" + item.text("id"))
                .body(item.tree())
                .ifMatch(version);
        dialog.sending(call)
                .on("version_required", taken -> form.refuse(List.of(new Fault("id", "Another item has this id."))))
                .orElse(form::refuse)
                .send(answer -> {
                    dialog.close();
                    visit.notices()
                            .say("Saved. Players see " + ShopPage.nameOf(new JsonValue(item.tree()))
                                    + " as it is now.");
                    saved.run();
                });
    }
}
