package dev.gemfall.client.admin.art;

import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.form.NameConversions;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ListPage;
import dev.gemfall.client.shared.api.model.PageSkin;
import dev.gemfall.client.shared.api.model.Skin;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The skins that there are, and the way to make another. */
public final class SkinsPage {

    private static final String HELP =
            "Only admins see this name. An upload under a new name changes nothing for players until you activate it.";

    private final PageContext context;
    private final Element page;
    private final Map<String, String> versions = new HashMap<>();

    private SkinsPage(PageContext context) {
        this.context = context;
        page = context.show("skins-page");
        FileDropZone.on(page.find(".upload"), files -> upload(files.get(0), nameFor(files.get(0))));
    }

    public static void open(PageContext context) {
        context.api().fetchAll(list(), skins -> new SkinsPage(context).show(skins));
    }

    private static ApiRequest<ListPage<Skin>> list() {
        return AdminRoutes.listSkins().paged(PageSkin::items);
    }

    /** The built-in skin's archive, edited, is likely to come back under that skin's name. */
    private String nameFor(ChosenFile zip) {
        String name = NameConversions.id(NameConversions.stem(zip.name()));
        return name.isEmpty() || name.equals("gemfall")
                ? NameConversions.unused("my-skin", versions::containsKey)
                : name;
    }

    private void show(List<Skin> skins) {
        versions.clear();
        page.find(".skin-list").setText("");
        for (Skin skin : skins) {
            if (!skin.builtIn()) {
                versions.put(skin.name(), skin.version());
            }
            page.find(".skin-list").append(card(skin));
        }
    }

    private Element card(Skin skin) {
        String name = skin.name();
        Element card = context.build("skin-card");
        card.setAttribute("data-skin", name);
        card.setClass("active", skin.active());
        card.find("h2").setText(skin.title());
        card.find("code").setText(name);
        card.find(".is-active").setHidden(!skin.active());
        card.find(".is-built-in").setHidden(!skin.builtIn());
        FaultList.show(card.find(".problems"), List.of(), FaultList.read(skin.warnings()));
        card.findAll("[aria-label]")
                .forEach(control -> control.setAttribute("aria-label", control.attribute("aria-label") + " " + name));
        AdminApi api = context.api();
        Element download = card.find(".download");
        download.on(
                "click",
                () -> api.request(AdminRoutes.downloadSkin(name)).from(download).download(name + ".zip"));
        card.find(".replace").setHidden(skin.builtIn());
        FileDropZone.on(card.find(".replace"), files -> upload(files.get(0), name));
        Element activate = card.find(".activate");
        activate.setHidden(skin.active());
        activate.on(
                "click",
                () -> api.request(AdminRoutes.activateSkin(name))
                        .from(activate)
                        .send(active -> changed(name + " is active. Players see it on their next screen.")));
        card.find(".remove").setHidden(skin.builtIn() || skin.active());
        card.find(".remove").on("click", () -> delete(skin));
        return card;
    }

    private void delete(Skin skin) {
        Runnable confirmed = () -> context.api()
                .request(AdminRoutes.deleteSkin(skin.name()))
                .ifMatch(skin.version())
                .send(gone -> changed("Deleted " + skin.name() + "."));
        String effect = "This cannot be undone. Download it first if you may want it again.";
        context.dialogs().confirm("Delete " + skin.name() + "?", effect, "Delete", confirmed);
    }

    private void upload(ChosenFile zip, String name) {
        UploadDialog.Target target = new UploadDialog.Target(
                HELP,
                versions,
                chosen -> "",
                (chosen, file) -> context.api().request(AdminRoutes.uploadSkin(AdminApi.encode(chosen), file)));
        ModalDialog dialog = context.dialogs().create("Upload a skin");
        new UploadDialog(dialog, context.theme(), context.toasts(), target, this::changed)
                .add(zip, name)
                .open();
    }

    private void changed(String news) {
        context.toasts().showSuccess(news);
        page.find(".upload input").focus();
        context.reloadSkin(manifest -> context.api().fetchAll(list(), this::show));
    }
}
