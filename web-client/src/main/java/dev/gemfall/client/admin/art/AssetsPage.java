package dev.gemfall.client.admin.art;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The uploaded pictures and sounds, and the pictures that are called for and missing. */
public final class AssetsPage {

    private static final String HELP =
            "Object sets, shop items and levels call a file by this name. It may hold slashes, "
                    + "as Sounds/swap.wav does. With the name of a piece of the skin, it takes that piece's place.";

    private final PageContext visit;
    private @Nullable Element page;
    private final Map<String, String> versions = new HashMap<>();
    private List<JsonValue> assets = List.of();
    private PictureUses uses = new PictureUses(new JsonValue(null), new JsonValue(null));

    private AssetsPage(PageContext visit) {
        this.visit = visit;
    }

    public static NavigationEntry section() {
        return new NavigationEntry(
                "assets", "Art and sound", "flowers", "pages/art.html", visit -> new AssetsPage(visit).refresh());
    }

    private void refresh() {
        AdminApi api = visit.api();
        visit.reloadSkin(() -> api.get("settings/shop")
                .send(shop -> api.get("settings/object-sets")
                        .send(sets -> api.all("assets?limit=200", all -> {
                            uses = new PictureUses(shop.body(), sets.body());
                            assets = all;
                            versions.clear();
                            all.forEach(asset -> versions.put(asset.text("name"), asset.text("version")));
                            show();
                        }))));
    }

    private Element page() {
        if (page == null) {
            page = visit.show("assets-page");
            page.find(".filter input").on("input", this::show);
            FileDropZone.on(page.find(".upload"), files -> {
                UploadDialog dialog = dialog("Upload");
                files.forEach(file -> dialog.add(file, names().suggestFor(file.name())));
                dialog.open();
            });
        }
        return page;
    }

    private AssetNames names() {
        return new AssetNames(visit.manifest(), versions.keySet());
    }

    private void show() {
        Element root = page();
        String wanted = root.find(".filter input").value().trim().toLowerCase(Locale.ROOT);
        root.findAll(".asset-list").forEach(list -> list.setText(""));
        for (String name : uses.pictures()) {
            if (!new AssetPictures(visit).has(name)) {
                root.find(".missing ul").append(missing(name));
            }
        }
        for (JsonValue asset : assets) {
            if (asset.text("name").toLowerCase(Locale.ROOT).contains(wanted)) {
                root.find("." + asset.text("kind") + "s ul").append(card(asset));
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

    private Element card(JsonValue asset) {
        String name = asset.text("name");
        Element card = card(asset.text("kind") + "-card", name);
        card.find(".preview").setAttribute("src", asset.text("url"));
        card.findAll("audio").forEach(player -> player.setAttribute("aria-label", name));
        String format = asset.text("url")
                .substring(asset.text("url").lastIndexOf('.') + 1)
                .toUpperCase(Locale.ROOT);
        String users = uses.usersOf(name);
        card.find(".facts")
                .setText(format + ", " + FileDropZone.size(asset.number("bytes"))
                        + (users.isEmpty() ? "" : " · In " + users)
                        + (names().replacesPicture(name) ? " · In place of the skin's own" : ""));
        card.find(".remove").setAttribute("aria-label", "Delete " + name);
        card.find(".remove").on("click", () -> delete(asset));
        return card;
    }

    private Element card(String template, String name) {
        Element card = visit.build(template);
        card.find(".name").setText(name);
        Element input = card.find("input");
        input.setAttribute("aria-label", input.attribute("aria-label") + " " + name);
        FileDropZone.on(
                card, files -> dialog("Upload " + name).add(files.get(0), name).open());
        return card;
    }

    private UploadDialog dialog(String title) {
        UploadDialog.Shelf shelf =
                new UploadDialog.Shelf(HELP, versions, names()::warningFor, name -> AssetPictures.route(visit, name));
        return new UploadDialog(visit, title, shelf, what -> changed("Uploaded " + what + "."));
    }

    private void delete(JsonValue asset) {
        String name = asset.text("name");
        String users = uses.usersOf(name);
        String effect = asset.text("kind").equals("sound")
                ? "A level that names it will play the usual sound."
                : names().replacesPicture(name)
                        ? "The skin's own picture will show again."
                        : users.isEmpty()
                                ? "No object set or shop item uses it."
                                : "A stand-in will show in " + users + ".";
        visit.confirm(
                "Delete " + name + "?",
                effect + " This cannot be undone.",
                "Delete",
                () -> visit.api()
                        .delete(AssetPictures.route(visit, name))
                        .ifMatch(asset.text("version"))
                        .send(gone -> changed("Deleted " + name + ".")));
    }

    private void changed(String news) {
        visit.notices().say(news);
        page().find(".upload input").focus();
        refresh();
    }
}
