package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.game.widget.Gardener;
import dev.gemfall.client.game.widget.StreakMeter;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.model.Offer;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.booster.StartingBonus;
import dev.gemfall.rules.mode.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The part of a level's card in which the player chooses starting bonuses, and sees what their run of wins gives. */
public final class StartingBonusPicker {
    private final Ui ui;
    private final PlayerApi api;
    private final Navigator navigator;

    // The choice outlasts its card, so that it is still there after a visit to the shop or a refused start.
    private String level = "";
    private final List<String> chosen = new ArrayList<>();

    public StartingBonusPicker(Ui ui, PlayerApi api, Navigator navigator) {
        this.ui = ui;
        this.api = api;
        this.navigator = navigator;
    }

    /** Gives what to call when the game starts, for the bonuses that are chosen then. */
    Supplier<List<String>> addTo(Element card, LevelDetail next, Profile me, HeldBonuses held) {
        if (!NumbersByAsset.hasUnlockedStartingBonuses(me)) {
            return List::of;
        }
        if (!next.startingBonuses()) {
            if (me.streak() > 0 && next.mode().equals(Mode.MATCH.word())) {
                Gardener.say(ui, card.find(".comment"), Gardener.Mood.TEACH, ui.text("gardener.noStartingBonuses"));
            }
            return List::of;
        }
        if (!next.id().equals(level)) {
            level = next.id();
            chosen.clear();
            if (held.level().equals(level)) {
                chosen.addAll(held.bonuses());
            }
        }
        chosen.removeIf(bonus -> held.available(bonus, me) == 0);
        fill(card.find(".starting"), held, me);
        return () -> new ArrayList<>(chosen);
    }

    /** A game has started, so the next card begins with a new choice. */
    void forgetChoice() {
        level = "";
    }

    private void fill(Element picker, HeldBonuses held, Profile me) {
        picker.setHidden(false);
        for (String bonus : StartingBonus.words()) {
            addTile(
                    picker.find(".toggles"),
                    bonus,
                    held.available(bonus, me),
                    me.freeBonuses().contains(bonus));
        }
        List<String> lacking = Lists.filter(StartingBonus.words(), bonus -> held.available(bonus, me) == 0);
        if (!lacking.isEmpty()) {
            api.allOffers(shop -> lacking.forEach(bonus -> leadToShopIfSold(picker, bonus, shop.body())));
        }
        new StreakMeter(ui, picker, me.streak());
    }

    private void addTile(Element tiles, String bonus, int stock, boolean free) {
        Element tile = tiles.append(ui.build("starting-bonus"));
        tile.setClass("gift", free);
        tile.find(".free-tag").setHidden(!free);
        ui.theme().showSprite(tile.find("img"), ContentsView.spriteOf(ui, bonus));
        tile.find("small").setText(ui.text("thing." + bonus));
        Element button = tile.find("button");
        button.setClass(bonus, true);
        button.find("b").setText(ui.number(stock));
        button.find("b").setHidden(stock == 0);
        if (stock == 0) {
            button.setFlag("aria-disabled", true);
            describe(button, "start.bonus.none", bonus, stock);
            return;
        }
        showChoice(button, bonus, stock, free);
        ui.onClick(button, () -> {
            toggle(bonus);
            showChoice(button, bonus, stock, free);
        });
    }

    private void showChoice(Element button, String bonus, int stock, boolean free) {
        String offer = free ? "start.bonus.oneMore" : "start.bonus.add";
        String taken = free ? "start.bonus.doubled" : "start.bonus.added";
        describe(button, chosen.contains(bonus) ? taken : offer, bonus, stock);
        button.setFlag("aria-pressed", chosen.contains(bonus));
    }

    private void leadToShopIfSold(Element picker, String bonus, List<Offer> shop) {
        if (Lists.any(shop, item -> new NumbersByAsset(item.contents()).of(bonus) > 0)) {
            Element button = picker.find("." + bonus);
            button.setAttribute("aria-disabled", null);
            describe(button, "start.bonus.buy", bonus, 0);
            ui.onClick(button, () -> navigator.go(Route.shopFor(bonus)));
        }
    }

    private void describe(Element button, String key, String bonus, int stock) {
        button.find("span").setText(ui.text(key));
        button.setAttribute("aria-label", ui.text("start.bonus.label", ui.text(key), ui.text("thing." + bonus), stock));
    }

    private void toggle(String bonus) {
        if (!chosen.remove(bonus)) {
            chosen.add(bonus);
        }
    }
}
