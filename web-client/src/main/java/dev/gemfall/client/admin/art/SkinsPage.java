package dev.gemfall.client.admin.art;

import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.form.NameConversions;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The skins that there are, and the way to make another. */
public final class SkinsPage {
    private static final String ROUTE = "skins";
    private static final String HELP =
            "Only admins see this name. An upload under a new name changes nothing for players until you activate it.";

    private final PageContext visit;
    private final Element page;
    private final Map<String, String> versions = new HashMap<>();

    private SkinsPage(PageContext visit) {
        this.visit = visit;
        page = visit.show("skins-page");
        FileDropZone.on(page.find(".upload"), files -> upload(files.get(0), nameFor(files.get(0))));
    }

    public static NavigationEntry section() {
        return new NavigationEntry(
                "skins",
                "Skins",
                "butterfly",
                "pages/art.html",
                visit -> visit.api().all(ROUTE, skins -> new SkinsPage(visit).show(skins)));
    }

    /** The built-in skin's archive, edited, is likely to come back under that skin's name. */
    private String nameFor(ChosenFile zip) {
        String name = NameConversions.id(NameConversions.stem(zip.name()));
        return name.isEmpty() || name.equals("gemfall")
                ? NameConversions.unused("my-skin", versions::containsKey)
                : name;
    }

    private void show(List<JsonValue> skins) {
        versions.clear();
        page.find(".skin-list").setText("");
        for (JsonValue skin : skins) {
            if (!skin.flag("builtIn")) {
                versions.put(skin.text("name"), skin.text("version"));
            }
            page.find(".skin-list").append(card(skin));
        }
    }

    private Element card(JsonValue skin) {
        String name = skin.text("name");
        Element card = visit.build("skin-card");
        card.setAttribute("data-skin", name);
        card.setClass("active", skin.flag("active"));
        card.find("h2").setText(skin.text("title"));
        card.find("code").setText(name);
        card.find(".is-active").setHidden(!skin.flag("active"));
        card.find(".is-built-in").setHidden(!skin.flag("builtIn"));
        FaultList.show(card.find(".problems"), List.of(), FaultList.read(skin.children("warnings")));
        card.findAll("[aria-label]")
                .forEach(control -> control.setAttribute("aria-label", control.attribute("aria-label") + " " + name));
        visit.offerDownload(card.find(".download"), ROUTE + "/" + name + "/archive", name + ".zip");
        card.find(".replace").setHidden(skin.flag("builtIn"));
        FileDropZone.on(card.find(".replace"), files -> upload(files.get(0), name));
        card.find(".activate").setHidden(skin.flag("active"));
        card.find(".activate")
                .on(
                        "click",
                        () -> visit.api()
                                .post(ROUTE + "/" + name + "/activation")
                                .from(card.find(".activate"))
                                .send(active -> changed(name + " is active. Players see it on their next screen.")));
        card.find(".remove").setHidden(skin.flag("builtIn") || skin.flag("active"));
        card.find(".remove")
                .on(
                        "click",
                        () -> visit.confirm(
                                "Delete " + name + "?",
                                "This cannot be undone. Download it first if you may want it again.",
                                "Delete",
                                () -> visit.api()
                                        .delete(ROUTE + "/" + name)
                                        .ifMatch(skin.text("version"))
                                        .send(gone -> changed("Deleted " + name + "."))));
        return card;
    }

    private void upload(ChosenFile zip, String name) {
        UploadDialog.Shelf shelf = new UploadDialog.Shelf(
                HELP,
                versions,
                chosen -> "",
                chosen -> ROUTE + "/" + visit.desk().encode(chosen));
        new UploadDialog(visit, "Upload a skin", shelf, what -> changed("Uploaded " + what + "."))
                .add(zip, name)
                .open();
    }

    private void changed(String news) {
        visit.notices().say(news);
        page.find(".upload input").focus();
        visit.reloadSkin(() -> visit.api().all(ROUTE, this::show));
    }
}
