package dev.gemfall.client.admin.art;

import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.form.SettingNames;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.model.Asset;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The uploaded pictures and sounds, and the pictures that are called for and missing. */
public final class AssetsPage {
    private final PageContext context;
    private final AssetUploader uploader;
    private @Nullable Element page;
    private List<Asset> assets = List.of();
    private AssetNames names = new AssetNames(new JsonValue(null), Set.of());
    private PictureUses uses = new PictureUses(new JsonValue(null), new JsonValue(null), new JsonValue(null));

    public AssetsPage(PageContext context) {
        this.context = context;
        uploader = AssetUploader.of(context);
        refresh();
    }

    private void refresh() {
        fetch(
                SettingNames.SHOP,
                shop -> fetch(
                        SettingNames.OBJECT_SETS,
                        sets -> fetch(SettingNames.GARDEN, garden -> {
                            uses = new PictureUses(shop, sets, garden);
                            context.reloadSkin(manifest -> uploader.fetchAssets(this::setAssets));
                        })));
    }

    private void fetch(String setting, Consumer<JsonValue> then) {
        context.api().request(AdminRoutes.showSetting(setting)).send(then);
    }

    private void setAssets(List<Asset> all) {
        assets = all;
        names = uploader.namesAmong(all);
        show();
    }

    private Element page() {
        if (page == null) {
            page = context.show("assets-page");
            page.find(".filter input").on("input", this::show);
            FileDropZone.on(page.find(".upload"), files -> {
                UploadDialog dialog = dialog("Upload");
                files.forEach(file -> dialog.add(file, names.suggestFor(file.name())));
                dialog.open();
            });
        }
        return page;
    }

    private void show() {
        Element root = page();
        String wanted = root.find(".filter input").value().trim().toLowerCase(Locale.ROOT);
        root.findAll(".asset-list").forEach(list -> list.setText(""));
        for (String name : uses.pictures()) {
            if (!context.theme().skin().hasSprite(name)) {
                root.find(".missing ul").append(missing(name));
            }
        }
        for (Asset asset : assets) {
            if (asset.name().toLowerCase(Locale.ROOT).contains(wanted)) {
                root.find("." + asset.kind() + "s ul").append(card(asset));
            }
        }
        root.findAll(".asset-group")
                .forEach(group -> group.setHidden(group.findAll("li").isEmpty()));
        root.find(".filter").setHidden(assets.isEmpty());
        root.find(".none").setHidden(!assets.isEmpty());
        root.find(".no-match")
                .setHidden(assets.isEmpty()
                        || !root.findAll(".pictures li, .sounds li").isEmpty());
    }

    private Element missing(String name) {
        Element card = card("missing-card", name);
        card.find(".facts").setText("Wanted by " + uses.usersOf(name));
        return card;
    }

    private Element card(Asset asset) {
        String name = asset.name();
        Element card = card(asset.kind() + "-card", name);
        card.find(".preview").setAttribute("src", asset.url());
        card.findAll("audio").forEach(player -> player.setAttribute("aria-label", name));
        String format = asset.url().substring(asset.url().lastIndexOf('.') + 1).toUpperCase(Locale.ROOT);
        String users = uses.usersOf(name);
        card.find(".facts")
                .setText(format + ", " + FileDropZone.size(asset.bytes())
                        + (users.isEmpty() ? "" : " · In " + users)
                        + (names.replacesPicture(name) ? " · In place of the skin's own" : ""));
        card.find(".remove").setAttribute("aria-label", "Delete " + name);
        card.find(".remove").on("click", () -> delete(asset));
        return card;
    }

    private Element card(String template, String name) {
        Element card = context.build(template);
        card.find(".name").setText(name);
        Element input = card.find("input");
        input.setAttribute("aria-label", input.attribute("aria-label") + " " + name);
        FileDropZone.on(
                card, files -> dialog("Upload " + name).add(files.get(0), name).open());
        return card;
    }

    private UploadDialog dialog(String title) {
        return uploader.dialog(title, assets, this::changed);
    }

    private void delete(Asset asset) {
        String name = asset.name();
        String users = uses.usersOf(name);
        String effect = asset.kind().equals("sound")
                ? "A level or a task that calls for it will play the usual sound."
                : names.replacesPicture(name)
                        ? "The skin's own picture will show again."
                        : users.isEmpty()
                                ? "No object set, shop item, area or task uses it."
                                : "It will be missing from " + users + ".";
        Runnable confirmed = () -> context.api()
                .request(AdminRoutes.deleteAsset(AdminApi.encodePath(name)))
                .ifMatch(asset.version())
                .send(gone -> changed("Deleted " + name + "."));
        context.dialogs().confirm("Delete " + name + "?", effect + " This cannot be undone.", "Delete", confirmed);
    }

    private void changed(String news) {
        context.toasts().showSuccess(news);
        page().find(".upload input").focus();
        refresh();
    }
}
