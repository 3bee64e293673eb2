package dev.gemfall.client.admin.form;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;

/** Shows pictures by the names that sets and items call them by. */
public final class AssetPictures {
    private AssetPictures() {}

    /** As players see it: the stand-in if there is no such picture. */
    public static void show(Theme theme, Element image, String name) {
        theme.showSprite(image, theme.skin().orStandIn(name));
    }

    public static Element add(Theme theme, Element parent, String name) {
        Element image = parent.add("img");
        image.setAttribute("alt", "");
        image.setAttribute("loading", "lazy");
        show(theme, image, name);
        return image;
    }
}
