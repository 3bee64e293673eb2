package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Dialogs;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.Toasts;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import java.util.List;
import java.util.function.Consumer;

/**
 * The two ways to give an item or a set a picture: upload one, or pick one that the server has.
 *
 * @param reloadSkin fetches the skin's manifest again, and passes it on
 */
public record PictureLibrary(
        AdminApi api, Dialogs dialogs, Toasts toasts, Theme theme, Consumer<Consumer<JsonValue>> reloadSkin) {
    /** Loads the templates of slots and of the picker, and learns which pictures there are now. */
    public static void load(PageContext context, Consumer<PictureLibrary> then) {
        PictureLibrary library = new PictureLibrary(
                context.api(), context.dialogs(), context.toasts(), context.theme(), context::reloadSkin);
        context.loadTemplates("pages/pictures.html", () -> context.reloadSkin(manifest -> then.accept(library)));
    }

    void pick(Consumer<String> chosen) {
        reloadSkin.accept(manifest -> new PicturePicker(dialogs, theme, manifest.child("sprites"), chosen).open());
    }

    /** {@code then} gets the names of the zone's files that were taken; {@code problems} says why the others were not. */
    void uploadFrom(Element zone, Element problems, Consumer<List<String>> then) {
        FileDropZone.on(zone, files -> {
            zone.setAttribute("aria-busy", "true");
            PictureUpload upload = new PictureUpload(api, theme.skin(), files);
            upload.send(() -> reloadSkin.accept(manifest -> {
                zone.setAttribute("aria-busy", null);
                FaultList.show(problems, upload.refused, List.of());
                problems.findAll(".callout").forEach(callout -> callout.setAttribute("role", "alert"));
                then.accept(upload.kept);
                if (!upload.refused.isEmpty()) {
                    problems.scrollIntoView();
                }
            }));
        });
    }
}
