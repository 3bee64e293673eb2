package dev.gemfall.client.admin.page.shop;

import dev.gemfall.client.admin.Answer;
import dev.gemfall.client.admin.Call;
import dev.gemfall.client.admin.Dialog;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.page.Boosters;
import dev.gemfall.client.admin.page.Draft;
import dev.gemfall.client.admin.page.Form;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Tree;
import java.util.List;

/** Adds an item to the shop, or changes one. */
final class ItemDialog {
    private final Visit visit;
    private final String version;
    private final Runnable saved;
    private final Element root;
    private final Form form;
    private final PictureSlot picture;
    private final Dialog dialog;

    private ItemDialog(Visit visit, String title, String version, Runnable saved) {
        this.visit = visit;
        this.version = version;
        this.saved = saved;
        root = visit.build("item-form");
        Boosters.ALL.forEach(
                booster -> Boosters.addField(visit.theme(), root.find(".amount-fields"), "contents", booster));
        form = new Form(root, root.find(".problems"), this::update);
        picture = new PictureSlot(
                visit,
                root.find(".item-picture"),
                "Picture",
                root.find(".problems"),
                name -> form.edit(form.draft().with("sprite", name)));
        dialog = visit.dialog(title).wide().content(root).submit("Save", "primary", this::save);
    }

    static void add(Visit visit, Runnable saved) {
        ItemDialog item = new ItemDialog(visit, "Add an item", "", saved);
        item.form.derive("id", "name");
        item.open(new Draft(Tree.of("kind", "bundle").and("sprite", "bundle").build()));
    }

    static void edit(Visit visit, Answer present, Runnable saved) {
        ItemDialog item = new ItemDialog(visit, "Change " + ShopPage.nameOf(present.body()), present.etag(), saved);
        item.root.find("[data-key=id] input").setDisabled(true);
        Draft draft = Draft.of(present.body());
        item.open(draft.get("kind") == null ? draft.with("kind", "booster") : draft);
    }

    private void open(Draft item) {
        form.show(item);
        show();
        dialog.open();
    }

    private void update() {
        show();
        form.showFaultsSoFar();
    }

    private void show() {
        picture.show(ShopPage.pictureOf(new Doc(form.draft().tree())));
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
        Draft item = isRefill() ? form.draft().with("contents", null) : form.draft();
        Call call = visit.api()
                .put(ShopPage.ROUTE + "/" + item.text("id"))
                .body(item.tree())
                .ifMatch(version);
        dialog.sending(call)
                .on("version_required", taken -> form.refuse(List.of(new Fault("id", "Another item has this id."))))
                .orElse(form::refuse)
                .send(answer -> {
                    dialog.close();
                    visit.notices()
                            .say("Saved. Players see " + ShopPage.nameOf(new Doc(item.tree())) + " as it is now.");
                    saved.run();
                });
    }
}
