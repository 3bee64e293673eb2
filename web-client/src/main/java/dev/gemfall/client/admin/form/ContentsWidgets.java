package dev.gemfall.client.admin.form;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.match.booster.Booster;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Shows and edits contents, which are amounts by asset, for shop items, the welcome gift and the daily rewards. */
public final class ContentsWidgets {
    /** Each is also the name of its sprite. */
    public static final List<String> BOOSTERS =
            Stream.of(Booster.values()).map(Booster::word).toList();

    private ContentsWidgets() {}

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

    /** Adds the {@link JsonForm} fields of the contents at a path: those of the other assets named, then the boosters. */
    public static void addFields(Theme theme, Element parent, String path, String... others) {
        List.of(others).forEach(asset -> addField(theme, parent, path, asset));
        BOOSTERS.forEach(booster -> addField(theme, parent, path, booster));
    }

    private static void addField(Theme theme, Element parent, String path, String asset) {
        Element field = parent.add("label", "field amount-field");
        field.setAttribute("data-key", path + "." + asset);
        Element label = field.add("span");
        theme.addSprite(label, sprite(asset), "");
        label.add("span").setText(title(asset));
        Element input = field.add("input");
        Map.of("type", "number", "min", "0", "max", "1000000", "placeholder", "0")
                .forEach(input::setAttribute);
    }

    /** Adds a small picture of an asset with a figure after it. */
    public static void addAmount(Theme theme, Element parent, String asset, String figure) {
        Element amount = parent.add("span", "amount");
        amount.setAttribute("title", title(asset));
        theme.addSprite(amount, sprite(asset), "").setAttribute("alt", title(asset));
        amount.add("span").setText(figure);
    }
}
