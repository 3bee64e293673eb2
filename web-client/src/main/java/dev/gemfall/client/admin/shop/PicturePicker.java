package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.NameConversions;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Offers every picture that the server has: the uploaded ones first, then the pool's, then the rest of the skin. */
final class PicturePicker {
    private static final int MOST_SHOWN = 300;

    private final PageContext visit;
    private final Consumer<String> chosen;
    private final ModalDialog dialog;
    private final Element root;
    private final List<String> names;

    private PicturePicker(PageContext visit, JsonValue sprites, Consumer<String> chosen) {
        this.visit = visit;
        this.chosen = chosen;
        names = sprites.keys();
        names.sort(Comparator.comparing(name -> rank(name, sprites.text(name)) + NameConversions.sortKey(name)));
        root = visit.build("picture-picker");
        root.find("input").on("input", this::show);
        root.find("input").onKey(key -> key.equals("Enter"));
        dialog = visit.dialog("Pick a picture").wide().content(root);
    }

    static void open(PageContext visit, Consumer<String> chosen) {
        visit.reloadSkin(() -> {
            PicturePicker picker = new PicturePicker(visit, visit.manifest().child("sprites"), chosen);
            picker.show();
            picker.dialog.open();
        });
    }

    private static int rank(String name, String file) {
        if (!file.startsWith("art/")) {
            return 0;
        }
        return name.startsWith("object-") || name.startsWith("set-") ? 1 : 2;
    }

    private void show() {
        String wanted = root.find("input").value().trim().toLowerCase(Locale.ROOT);
        List<String> found = names.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
        Element list = root.find("ul");
        list.setText("");
        for (String name : found.subList(0, Math.min(found.size(), MOST_SHOWN))) {
            Element button = list.add("li").add("button");
            button.setAttribute("type", "button");
            button.setAttribute("title", name);
            new AssetPictures(visit).add(button, name);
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
