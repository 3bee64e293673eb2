package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.shared.api.model.MoneyPrice;
import dev.gemfall.client.shared.api.model.Offer;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.SetOffer;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One item of the shop: what it holds, what it costs, and for how long.
 *
 * @param me null in an admin's preview
 */
record ShopRow(Ui ui, Offer item, @Nullable Profile me) {
    Element build() {
        Element row = ui.build("ware");
        SetOffer set = Objects.requireNonNullElse(item.set(), new SetOffer());
        row.setAttribute("data-item", item.id());
        ui.theme().showSprite(row.find(".picture"), ui.theme().skin().orStandIn(item.sprite()));
        row.find(".name").setText(item.name());
        describe(row.find(".detail"), set);
        showPrice(row, set.owned());
        showTerms(row);

        Element toggle = row.find(".switch");
        toggle.setHidden(!set.owned());
        toggle.setFlag("aria-checked", set.on());
        toggle.setAttribute("aria-label", ui.text("shop.switch", item.name()));
        return row;
    }

    private void showPrice(Element row, boolean owned) {
        int opensAt = Offers.opensAt(item, me);
        row.find(".later").setHidden(opensAt == 0);
        row.find(".later span").setText(ui.text("level.number", opensAt));

        Element buy = row.find(".buy");
        buy.setHidden(owned || opensAt > 0);
        MoneyPrice money = item.money();
        if (money == null) {
            showCoins(buy);
        } else {
            showMoney(buy, Offers.priceInWords(ui, money));
        }
    }

    private void showMoney(Element buy, String price) {
        buy.setClass("for-money", true);
        buy.setText("");
        buy.add("b").setText(price);
        buy.add("small").setText(ui.text("shop.money.brief"));
        buy.setAttribute("aria-label", ui.text("shop.buy.money", price, item.name()));
    }

    private void showCoins(Element buy) {
        Integer usual = item.usualPrice();
        String name = item.name();
        buy.find("b").setText(ui.number(item.price()));
        buy.setClass("idle", me != null && (item.price() > me.coins() || isNeedless(me)));
        buy.setDisabled(me != null && isRefill() && me.unlimitedLivesFor() != null);
        buy.setAttribute("aria-label", ui.text("shop.buy", item.price(), name));
        if (usual != null && usual > item.price()) {
            buy.find("s").setText(ui.number(usual));
            buy.setAttribute("aria-label", ui.text("shop.buy.sale", item.price(), name, usual));
        }
    }

    private boolean isNeedless(Profile player) {
        return isRefill() && (player.lives() >= player.mostLives() || player.unlimitedLivesFor() != null);
    }

    private boolean isRefill() {
        return item.kind().equals("lives")
                && new NumbersByAsset(item.contents()).assets().isEmpty();
    }

    private void showTerms(Element row) {
        if (!Offers.isSpecial(item, me)) {
            return;
        }
        Integer seconds = item.endsIn();
        Integer left = item.left();
        Element terms = row.find(".terms");
        if (Offers.discountOf(item) > 0) {
            terms.add("b", "discount").setText(ui.text("shop.discount", Offers.discountOf(item)));
        }
        if (seconds != null) {
            terms.append(ui.build("time-left"))
                    .find("span")
                    .setText(Countdown.words(ui.theme().messages(), seconds));
        }
        if (left != null) {
            terms.add("span", "stock").setText(ui.text("shop.left", left));
        }
    }

    private void describe(Element detail, SetOffer set) {
        NumbersByAsset contents = new NumbersByAsset(item.contents());
        List<String> assets = contents.assets();
        if (item.kind().equals("set")) {
            set.pictures()
                    .forEach(picture ->
                            ui.theme().addSprite(detail, ui.theme().skin().orStandIn(picture), ""));
        } else if (isRefill()) {
            if (me != null) {
                detail.setText(
                        me.unlimitedLivesFor() == null ? ui.text("shop.have", me.lives()) : ui.text("shop.unlimited"));
            }
        } else if (assets.size() == 1 && contents.of(assets.get(0)) == 1 && ui.hasText("shop.use." + assets.get(0))) {
            detail.add("span").setText(ui.text("shop.use." + assets.get(0)));
            if (me != null && Offers.opensAt(item, me) == 0) {
                detail.add("span")
                        .setText(ui.text(
                                "shop.have", NumbersByAsset.boostersOf(me).of(assets.get(0))));
            }
        } else {
            ContentsView.add(ui, detail, contents);
        }
    }
}
