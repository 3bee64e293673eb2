package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Skin;

/** Shows amounts of coins, lives, boosters and sets, wherever a player is offered or given them. */
public final class ContentsView {
    /** Its amount is minutes. */
    public static final String UNLIMITED_LIVES = "unlimitedLives";

    private ContentsView() {}

    /** Adds a picture and a count for each asset. */
    public static void add(Ui ui, Element holder, NumbersByAsset contents) {
        for (String asset : contents.assets()) {
            Element amount = holder.add("span", "amount");
            showAsset(ui, amount.add("img"), asset);
            amount.add("b").setText(amountOf(ui, asset, contents.of(asset)));
        }
    }

    public static String amountOf(Ui ui, String asset, int amount) {
        if (!asset.equals(UNLIMITED_LIVES)) {
            return ui.number(amount);
        }
        return amount % 60 == 0 ? ui.text("time.hours", amount / 60) : ui.text("time.minutes", amount);
    }

    public static void showAsset(Ui ui, Element image, String asset) {
        ui.theme().showSprite(image, spriteOf(ui, asset));
        image.setAttribute("alt", asset.startsWith("set:") ? ui.text("asset.set") : ui.textOr(asset, "thing." + asset));
    }

    public static String spriteOf(Ui ui, String asset) {
        Skin skin = ui.theme().skin();
        return switch (asset) {
            case "coins" -> "coin";
            case "lives" -> "life";
            case "rocket" -> "rocket-h";
            case UNLIMITED_LIVES -> "life-unlimited";
            default -> skin.hasSprite(asset.replace(':', '-')) ? asset.replace(':', '-') : "bundle";
        };
    }
}
