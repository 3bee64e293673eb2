package dev.gemfall.client.admin.form;

import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.game.Input;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a shop item or a gift can hold. Each is also the name of its sprite. */
public final class BoosterFields {
    public static final List<String> ALL = List.of("hammer", "vacuum", "roller", "dice", Input.EXTRA);

    private BoosterFields() {}

    /** Of a booster, or of {@code coins} or {@code lives}. */
    public static String title(String asset) {
        return asset.substring(0, 1).toUpperCase(Locale.ROOT) + asset.substring(1);
    }

    public static String sprite(String asset) {
        return switch (asset) {
            case "coins" -> "coin";
            case "lives" -> "life";
            default -> asset;
        };
    }

    /** Adds the field for how many of an asset the object at a path holds. */
    public static Element addField(Theme theme, Element parent, String path, String asset) {
        Element field = SmallWidgets.add(parent, "label", "field amount-field", "");
        field.setAttribute("data-key", path + "." + asset);
        Element label = field.add("span");
        theme.addSprite(label, sprite(asset), "");
        label.add("span").setText(title(asset));
        Element input = field.add("input");
        Map.of("type", "number", "min", "0", "max", "1000000", "placeholder", "0")
                .forEach(input::setAttribute);
        return field;
    }

    /** Adds a small picture of an asset with a figure after it. */
    public static void addAmount(Theme theme, Element parent, String asset, String figure) {
        Element amount = SmallWidgets.add(parent, "span", "amount", "");
        amount.setAttribute("title", title(asset));
        theme.addSprite(amount, sprite(asset), "").setAttribute("alt", title(asset));
        amount.add("span").setText(figure);
    }
}
