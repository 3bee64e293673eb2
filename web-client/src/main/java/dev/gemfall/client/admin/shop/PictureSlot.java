package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import java.util.function.Consumer;

/** A picture of an item or a set, which the admin can replace with a file or with one that the server has. */
final class PictureSlot {
    /** The templates of slots and of the picker. */
    static final String FILE = "pages/pictures.html";

    private final AssetPictures pictures;
    private final Element root;

    PictureSlot(PageContext visit, Element parent, String title, Element problems, Consumer<String> chosen) {
        pictures = new AssetPictures(visit);
        root = visit.build("picture-slot");
        parent.append(root);
        root.setAttribute("aria-label", title);
        root.find(".slot-title").setText(title);
        root.find("input").setAttribute("aria-label", "Upload a file for " + title);
        root.find(".pick").on("click", () -> PicturePicker.open(visit, chosen));
        Element zone = root.find(".drop");
        FileDropZone.on(zone, files -> pictures.upload(files, zone, problems, names -> names.forEach(chosen)));
    }

    Element element() {
        return root;
    }

    void show(String name) {
        pictures.show(root.find("img"), name);
        root.find("img").setHidden(name.isEmpty());
        root.setClass("vacant", name.isEmpty());
        root.find(".slot-name").setText(name.isEmpty() ? "None yet" : name);
        root.find(".slot-name").setAttribute("title", name);
        root.find(".badge").setHidden(name.isEmpty() || pictures.has(name));
    }
}
