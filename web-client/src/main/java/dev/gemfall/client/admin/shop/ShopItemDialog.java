package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.ContentsFields;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.NameTranslations;
import dev.gemfall.client.admin.form.SettingNames;
import dev.gemfall.client.admin.form.StoredShopItem;
import dev.gemfall.client.admin.form.WindowFields;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.Permission;
import dev.gemfall.client.admin.shell.Toasts;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Adds an item to the shop, or changes one. */
public final class ShopItemDialog {
    private final AdminApi api;
    private final Theme theme;
    private final Toasts toasts;
    private final String version;
    private final Consumer<StoredShopItem> saved;
    private final Element root;
    private final JsonForm form;
    private final PictureSlot picture;
    private final ModalDialog dialog;
    private final WindowFields window;
    private final PriceFields price;

    private ShopItemDialog(PictureLibrary library, ModalDialog dialog, String version, Consumer<StoredShopItem> saved) {
        this.api = library.api();
        this.theme = library.theme();
        this.toasts = library.toasts();
        this.dialog = dialog;
        this.version = version;
        this.saved = saved;
        root = dialog.wide().submit("Save", "primary", this::save).addContent("item-form");
        window = new WindowFields(library.theme(), root.find(".window"));
        Element problems = root.find(".problems");
        form = new JsonForm(root, problems, this::update);
        price = new PriceFields(library.theme(), root, form);
        picture = new PictureSlot(library, root.find(".item-picture"), problems, this::usePicture);
        picture.setTitle("Picture");
    }

    static void add(PictureLibrary library, ContentsFields contents, Consumer<StoredShopItem> saved) {
        new ShopItemDialog(library, library.dialogs().create("Add an item"), "", saved)
                .openNew(contents, new JsonDraft(Map.of()));
    }

    /** {@code terms} has the window and the limit to begin with. */
    public static void addOffer(
            PictureLibrary library, ContentsFields contents, JsonDraft terms, Consumer<StoredShopItem> saved) {
        new ShopItemDialog(library, library.dialogs().create("Add an offer"), "", saved).openNew(contents, terms);
    }

    public static ModalDialog edit(
            PictureLibrary library,
            ContentsFields contents,
            ApiResponse<JsonValue> present,
            Consumer<StoredShopItem> saved) {
        StoredShopItem stored = StoredShopItem.read(present.body());
        String verb = library.api().may(Permission.ADMINISTER) ? "Change " : "";
        ModalDialog dialog = library.dialogs().create(verb + stored.name());
        ShopItemDialog item = new ShopItemDialog(library, dialog, present.etag(), saved);
        item.root.find("[data-key=id] input").setDisabled(true);
        item.open(contents, JsonDraft.of(present.body()).with("kind", stored.kind()));
        return dialog;
    }

    private void openNew(ContentsFields contents, JsonDraft item) {
        form.derive("id", "name");
        open(contents, item.with("kind", "bundle").with("sprite", "bundle"));
    }

    private void open(ContentsFields contents, JsonDraft item) {
        price.layOut(item);
        form.show(item);
        NameTranslations.addTo(api, theme, root, form, "");
        contents.add(root.find(".contents"), form, "contents");
        root.find("details.offer").setAttribute("open", edited().offerTerms().isEmpty() ? null : "");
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
        window.update(form.draft());
        root.find(".holds").setHidden(edited().isRefill());
        root.find(".holds").setDisabled(edited().isRefill());
    }

    private StoredShopItem edited() {
        return StoredShopItem.read(new JsonValue(form.draft().tree()));
    }

    private void refuse(ApiResponse<?> refusal) {
        form.refuse(refusal);
        if (!root.findAll("details.offer:not([open]) [aria-invalid]").isEmpty()) {
            root.find("details.offer").setAttribute("open", "");
            form.refuse(refusal);
        }
    }

    private void save() {
        if (!root.findAll(".drop[aria-busy]").isEmpty()) {
            form.refuse(List.of(new Fault("", "The picture is still uploading. Save once it shows.")));
            return;
        }
        StoredShopItem item = edited();
        JsonDraft entry =
                price.tidy(WindowFields.tidy(item.isRefill() ? form.draft().with("contents", null) : form.draft()));
        dialog.sending(api.request(AdminRoutes.putEntry(SettingNames.SHOP, AdminApi.encode(item.id()), entry.tree())))
                .ifMatch(version)
                .on("version_required", taken -> form.refuse(List.of(new Fault("id", "Another item has this id."))))
                .orElse(this::refuse)
                .send(answer -> {
                    dialog.close();
                    saved.accept(item);
                    if (!answer.warnings().isEmpty()) {
                        toasts.showWarning("Saved. "
                                + String.join(" ", Lists.map(FaultList.read(answer.warnings()), Fault::message)));
                    }
                });
    }
}
