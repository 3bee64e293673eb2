package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import java.util.function.Consumer;

/** A picture of an item or a set, which the admin can replace with a file or with one that the server has. */
final class PictureSlot {
    final Element element;
    private final Theme theme;
    private String picture = "";

    /** {@code chosen} runs once the slot shows the admin's choice. */
    PictureSlot(PictureLibrary library, Element parent, Element problems, Consumer<PictureSlot> chosen) {
        theme = library.theme();
        element = parent.append(theme.build("picture-slot"));
        Consumer<String> choose = name -> {
            show(name);
            chosen.accept(this);
        };
        element.find(".pick").on("click", () -> library.pick(choose));
        library.uploadFrom(element.find(".drop"), problems, names -> names.forEach(choose));
    }

    String picture() {
        return picture;
    }

    void setTitle(String title) {
        element.setAttribute("aria-label", title);
        element.find(".slot-title").setText(title);
        element.find("input").setAttribute("aria-label", "Upload a file for " + title);
    }

    void show(String name) {
        picture = name;
        AssetPictures.show(theme, element.find("img"), name);
        element.find("img").setHidden(name.isEmpty());
        element.setClass("vacant", name.isEmpty());
        element.find(".slot-name").setText(name.isEmpty() ? "None yet" : name);
        element.find(".slot-name").setAttribute("title", name);
        element.find(".badge").setHidden(name.isEmpty() || theme.skin().hasSprite(name));
    }
}
