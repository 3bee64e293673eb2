package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.shell.AccidentalPressGuard;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.SkinUpdater;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.shared.api.ApiClient;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Offer;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.Purchase;
import dev.gemfall.client.shared.api.model.SetOffer;
import dev.gemfall.client.shared.api.model.SetSwitch;
import dev.gemfall.client.shared.api.routes.ShopRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The shop, as a panel that can lie over the map or over a game. */
public final class ShopPanel {
    /** Opens the shop. {@code restocked} gets the player anew whenever it has loaded them. */
    public interface Factory {
        Element open(Consumer<Profile> restocked);
    }

    private final Ui ui;
    private final PlayerApi api;
    private final RequestFailures failures;
    private final SkinUpdater skin;
    private final AccidentalPressGuard pressGuard;
    private final Consumer<Profile> restocked;
    private final Element panel;
    /** What "Try again" does: load the shop, or ask again for what has had no answer. */
    private Runnable retry = () -> {};

    private String lastUsed = "";
    private boolean busy;

    public ShopPanel(
            Ui ui,
            PlayerApi api,
            RequestFailures failures,
            SkinUpdater skin,
            AccidentalPressGuard pressGuard,
            Consumer<Profile> restocked) {
        this.ui = ui;
        this.api = api;
        this.failures = failures;
        this.skin = skin;
        this.pressGuard = pressGuard;
        this.restocked = restocked;
        panel = ui.build("shop");
        ui.onClick(panel.find(".retry"), () -> {
            say("");
            panel.find(".retry").setHidden(true);
            retry.run();
        });
        load("");
    }

    public Element element() {
        return panel;
    }

    /** {@code outcome} is that of the request before, which a failure to load must not hide. */
    private void load(String outcome) {
        CallbackGuard scope = ui.scope();
        api.allOffers(scope.whileHere(shop -> api.me(scope.whileHere(me -> {
            if (shop.isOk() && me.isOk()) {
                setBusy(false);
                whenReady(() -> show(shop.body(), me.body()));
                restocked.accept(me.body());
            } else {
                offerRetry(outcome.isEmpty() ? failures.describe(shop.isOk() ? me : shop) : outcome, () -> load(""));
            }
        }))));
    }

    /** Only the first showing waits for the skin, so that a purchase shows at once. */
    private void whenReady(Runnable task) {
        if (lastUsed.isEmpty()) {
            skin.whenCurrent(() -> {
                task.run();
                pressGuard.holdUntilPause(AccidentalPressGuard.costlyIn(panel));
            });
        } else {
            task.run();
            pressGuard.holdBriefly(AccidentalPressGuard.costlyIn(panel));
        }
    }

    private void show(List<Offer> items, Profile me) {
        panel.find(".coins b").setText(ui.number(me.coins()));
        panel.findAll(".shelf").forEach(shelf -> shelf.setHidden(true));
        panel.findAll(".shelf ul").forEach(list -> list.setText(""));
        for (Offer item : items) {
            // A newer server may sell kinds that this page has no shelf for.
            for (Element shelf : panel.findAll(".shelf")) {
                if (shelf.attribute("data-kind").equals(item.kind())) {
                    shelf.setHidden(false);
                    addItem(shelf.find("ul"), item, me);
                }
            }
        }
    }

    private void addItem(Element list, Offer item, Profile me) {
        Element row = list.append(ui.build("ware"));
        SetOffer set = Objects.requireNonNullElse(item.set(), new SetOffer());
        row.setAttribute("data-item", item.id());
        ui.theme().showSprite(row.find(".picture"), spriteOf(item.sprite()));
        row.find(".name").setText(ui.name(item.name()));
        describe(row.find(".detail"), item, set, me);

        Element buy = row.find(".buy");
        int opensAt = opensAt(item, NumbersByAsset.lockedUntil(me));
        row.find(".later").setHidden(opensAt == 0);
        row.find(".later span").setText(ui.text("level.number", opensAt));
        buy.setHidden(set.owned() || opensAt > 0);
        buy.find("b").setText(ui.number(item.price()));
        buy.setAttribute("aria-label", ui.text("shop.buy", item.price(), ui.name(item.name())));
        boolean needless = item.kind().equals("lives") && me.lives() >= me.mostLives();
        buy.setClass("idle", needless || item.price() > me.coins());
        ui.onClick(buy, () -> buy(item));

        Element toggle = row.find(".switch");
        toggle.setHidden(!set.owned());
        toggle.setFlag("aria-checked", set.on());
        toggle.setAttribute("aria-label", ui.text("shop.switch", ui.name(item.name())));
        ApiRequest<?> request = ShopRoutes.switchSet(set.type(), new SetSwitch().on(!set.on()));
        Supplier<String> switched = () -> ui.text(set.on() ? "shop.off" : "shop.on", ui.name(item.name()));
        ui.onClick(toggle, () -> ask(item, then -> api.write(request, then::accept), switched));
        if (item.id().equals(lastUsed)) {
            (set.owned() ? toggle : buy).focus();
        }
    }

    /** The level from which the player knows all that it holds; 0 if they do already. */
    private static int opensAt(Offer item, NumbersByAsset lockedUntil) {
        int last = 0;
        for (String asset : new NumbersByAsset(item.contents()).assets()) {
            last = Math.max(last, lockedUntil.of(asset));
        }
        return last;
    }

    private void describe(Element detail, Offer item, SetOffer set, Profile me) {
        NumbersByAsset contents = new NumbersByAsset(item.contents());
        switch (item.kind()) {
            case "set" -> set.pictures().forEach(picture -> ui.theme().addSprite(detail, spriteOf(picture), ""));
            case "bundle" -> ContentsView.add(ui, detail, contents);
            case "lives" -> detail.setText(ui.text("shop.have", me.lives()));
            default -> {
                for (String booster : contents.assets()) {
                    detail.add("span").setText(ui.text("shop.use." + booster));
                    int stock = NumbersByAsset.boostersOf(me).of(booster);
                    detail.add("span").setText(ui.text("shop.have", stock));
                }
            }
        }
    }

    private String spriteOf(String picture) {
        return ui.theme().skin().orStandIn(picture);
    }

    private void buy(Offer item) {
        Purchase purchase = new Purchase().item(item.id()).expectedPrice(item.price());
        String key = ApiClient.newKey();
        ask(item, then -> api.write(ShopRoutes.buy(purchase), key, then::accept), () -> {
            ui.theme().sounds().play("purchase");
            return ui.text("shop.bought", ui.name(item.name()));
        });
    }

    /** Sends one request at a time, says how it went, and shows the shop as it then stands. */
    private void ask(Offer item, Consumer<Consumer<ApiResponse<?>>> request, Supplier<String> success) {
        if (!busy) {
            setBusy(true);
            lastUsed = item.id();
            say("");
            send(request, success);
        }
    }

    /** Nothing else is sold until it is known what became of this. */
    private void send(Consumer<Consumer<ApiResponse<?>>> request, Supplier<String> success) {
        request.accept(ui.scope().whileHere(reply -> {
            if (reply.isInDoubt()) {
                offerRetry(failures.describe(reply), () -> send(request, success));
            } else {
                String outcome = reply.isOk() ? success.get() : failures.describe(reply);
                say(outcome);
                load(outcome);
            }
        }));
    }

    private void setBusy(boolean newBusy) {
        busy = newBusy;
        panel.find(".scroll").setFlag("aria-busy", busy);
    }

    private void offerRetry(String words, Runnable again) {
        say(words);
        retry = again;
        panel.find(".retry").setHidden(false);
    }

    private void say(String words) {
        Element status = panel.find(".status");
        status.setText(words);
        status.replayClass("bump");
    }
}
