package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.NameConversions;
import dev.gemfall.client.admin.shell.Dialogs;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Offers every picture that the server has: the uploaded ones first, then the pool's, then the rest of the skin. */
final class PicturePicker {
    private static final int MOST_SHOWN = 300;

    private final Theme theme;
    private final Consumer<String> chosen;
    private final ModalDialog dialog;
    private final Element root;
    private final List<String> names;

    PicturePicker(Dialogs dialogs, Theme theme, JsonValue sprites, Consumer<String> chosen) {
        this.theme = theme;
        this.chosen = chosen;
        names = sprites.keys();
        names.sort(Comparator.comparing(name -> rank(name, sprites.text(name)) + NameConversions.sortKey(name)));
        dialog = dialogs.create("Pick a picture").wide();
        root = dialog.addContent("picture-picker");
        root.find("input").on("input", this::show);
        root.find("input").onKey(key -> key.equals("Enter"));
    }

    void open() {
        show();
        dialog.open();
    }

    private static int rank(String name, String file) {
        if (!file.startsWith("art/")) {
            return 0;
        }
        return name.startsWith("object-") || name.startsWith("set-") ? 1 : 2;
    }

    private void show() {
        String wanted = root.find("input").value().trim().toLowerCase(Locale.ROOT);
        List<String> found =
                Lists.filter(names, name -> name.toLowerCase(Locale.ROOT).contains(wanted));
        Element list = root.find("ul");
        list.setText("");
        for (String name : found.subList(0, Math.min(found.size(), MOST_SHOWN))) {
            Element button = list.add("li").add("button");
            button.setAttribute("type", "button");
            button.setAttribute("title", name);
            AssetPictures.add(theme, button, name);
            button.add("span").setText(name);
            button.on("click", () -> {
                dialog.close();
                chosen.accept(name);
            });
        }
        root.find(".hint")
                .setText(NumberFormat.count(found.size(), "picture")
                        + (found.size() > MOST_SHOWN ? ". Type part of a name to see the rest." : ""));
    }
}
