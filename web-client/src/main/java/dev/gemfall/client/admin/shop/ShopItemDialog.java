package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.ContentsWidgets;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.SettingNames;
import dev.gemfall.client.admin.form.StoredShopItem;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Adds an item to the shop, or changes one. */
final class ShopItemDialog {
    private final AdminApi api;
    private final String version;
    private final Consumer<StoredShopItem> saved;
    private final Element root;
    private final JsonForm form;
    private final PictureSlot picture;
    private final ModalDialog dialog;

    private ShopItemDialog(PictureLibrary library, ModalDialog dialog, String version, Consumer<StoredShopItem> saved) {
        this.api = library.api();
        this.dialog = dialog;
        this.version = version;
        this.saved = saved;
        root = dialog.wide().submit("Save", "primary", this::save).addContent("item-form");
        ContentsWidgets.addFields(library.theme(), root.find(".amount-fields"), "contents");
        Element problems = root.find(".problems");
        form = new JsonForm(root, problems, this::update);
        picture = new PictureSlot(library, root.find(".item-picture"), problems, this::usePicture);
        picture.setTitle("Picture");
    }

    static void add(PictureLibrary library, Consumer<StoredShopItem> saved) {
        ShopItemDialog item = new ShopItemDialog(library, library.dialogs().create("Add an item"), "", saved);
        item.form.derive("id", "name");
        item.open(new JsonDraft(Map.of("kind", "bundle")).with("sprite", "bundle"));
    }

    static void edit(PictureLibrary library, ApiResponse<JsonValue> present, Consumer<StoredShopItem> saved) {
        StoredShopItem stored = StoredShopItem.read(present.body());
        ModalDialog dialog = library.dialogs().create("Change " + stored.name());
        ShopItemDialog item = new ShopItemDialog(library, dialog, present.etag(), saved);
        item.root.find("[data-key=id] input").setDisabled(true);
        item.open(JsonDraft.of(present.body()).with("kind", stored.kind()));
    }

    private void open(JsonDraft item) {
        form.show(item);
        show();
        dialog.open();
    }

    private void usePicture(PictureSlot slot) {
        form.edit(form.draft().with("sprite", slot.picture()));
    }

    private void update() {
        show();
        form.showFaultsSoFar();
    }

    private void show() {
        picture.show(edited().sprite());
        root.find("fieldset").setHidden(edited().isRefill());
        root.find("fieldset").setDisabled(edited().isRefill());
    }

    private StoredShopItem edited() {
        return StoredShopItem.read(new JsonValue(form.draft().tree()));
    }

    private void save() {
        if (!root.findAll(".drop[aria-busy]").isEmpty()) {
            form.refuse(List.of(new Fault("", "The picture is still uploading. Save once it shows.")));
            return;
        }
        StoredShopItem item = edited();
        JsonDraft entry = item.isRefill() ? form.draft().with("contents", null) : form.draft();
        dialog.sending(api.request(AdminRoutes.putEntry(SettingNames.SHOP, AdminApi.encode(item.id()), entry.tree())))
                .ifMatch(version)
                .on("version_required", taken -> form.refuse(List.of(new Fault("id", "Another item has this id."))))
                .orElse(form::refuse)
                .send(answer -> {
                    dialog.close();
                    saved.accept(item);
                });
    }
}
