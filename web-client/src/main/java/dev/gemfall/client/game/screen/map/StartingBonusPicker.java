package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.game.widget.Gardener;
import dev.gemfall.client.game.widget.StreakMeter;
import dev.gemfall.client.shared.api.model.Offer;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.booster.StartingBonus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The part of a level's card in which the player chooses starting bonuses, and sees what their run of wins gives. */
public final class StartingBonusPicker {
    private static final String EXPLAINED_KEY = "gemfall.bonuses-explained";

    private final Ui ui;
    private final PlayerApi api;
    private final Navigator navigator;
    private final Storage storage;

    // The choice outlasts its card, so that it is still there after a visit to the shop.
    private String level = "";
    private final List<String> chosen = new ArrayList<>();

    public StartingBonusPicker(Ui ui, PlayerApi api, Navigator navigator, Storage storage) {
        this.ui = ui;
        this.api = api;
        this.navigator = navigator;
        this.storage = storage;
    }

    /** Gives what to call when the game starts, for the bonuses that are chosen then. */
    Supplier<List<String>> addTo(Element card, String levelId, Profile me) {
        NumbersByAsset stock = NumbersByAsset.boostersOf(me);
        chosen.removeIf(bonus -> !levelId.equals(level) || stock.of(bonus) == 0);
        level = levelId;
        Element picker = card.find(".starting");
        picker.setHidden(false);
        for (String bonus : StartingBonus.words()) {
            addToggle(picker.find(".toggles"), bonus, stock.of(bonus));
        }
        List<String> lacking = Lists.filter(StartingBonus.words(), bonus -> stock.of(bonus) == 0);
        if (!lacking.isEmpty()) {
            api.allOffers(shop -> lacking.forEach(bonus -> leadToShopIfSold(picker, bonus, shop.body())));
        }
        new StreakMeter(ui, picker, me.streak());
        if (storage.get(EXPLAINED_KEY) == null) {
            Gardener.say(ui, card.find(".comment"), Gardener.Mood.TEACH, ui.text("gardener.startingBonuses"));
        }
        return this::take;
    }

    private List<String> take() {
        List<String> taken = new ArrayList<>(chosen);
        chosen.clear();
        storage.put(EXPLAINED_KEY, "yes");
        return taken;
    }

    private void addToggle(Element toggles, String bonus, int stock) {
        Element button = toggles.append(ui.build("booster"));
        button.setClass(bonus, true);
        button.setClass("none", stock == 0);
        ui.theme().showSprite(button.find("img"), ContentsView.spriteOf(ui, bonus));
        describe(button, ui.number(stock), ui.text("booster.label", stock, ui.text("thing." + bonus)));
        if (stock == 0) {
            button.setFlag("aria-disabled", true);
        } else {
            button.setFlag("aria-pressed", chosen.contains(bonus));
            ui.onClick(button, () -> toggle(button, bonus));
        }
    }

    private void leadToShopIfSold(Element picker, String bonus, List<Offer> shop) {
        if (Lists.any(shop, item -> new NumbersByAsset(item.contents()).of(bonus) > 0)) {
            Element button = picker.find("." + bonus);
            button.setAttribute("aria-disabled", null);
            describe(button, "+", ui.text("start.bonus.none", ui.text("thing." + bonus)));
            ui.onClick(button, () -> navigator.go(Route.shopFor(bonus)));
        }
    }

    private static void describe(Element button, String badge, String label) {
        button.find("b").setText(badge);
        button.setAttribute("aria-label", label);
        button.setAttribute("title", label);
    }

    private void toggle(Element button, String bonus) {
        if (!chosen.remove(bonus)) {
            chosen.add(bonus);
        }
        button.setFlag("aria-pressed", chosen.contains(bonus));
    }
}
