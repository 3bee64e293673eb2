package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.game.shell.AccidentalPressGuard;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.pool.PoolObjectNames;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The shop, as a panel that can lie over the map or over a game. */
public final class ShopPanel {
    private final App app;
    private final Consumer<JsonValue> restocked;
    private final Element panel;
    /** What "Try again" does: load the shop, or ask again for what has had no answer. */
    private Runnable retry = this::load;

    private String lastUsed = "";
    private boolean busy;

    /** {@code restocked} gets the player anew whenever the shop has loaded them. */
    public ShopPanel(App app, Consumer<JsonValue> restocked) {
        this.app = app;
        this.restocked = restocked;
        panel = app.theme.build("shop");
        app.onClick(panel.find(".retry"), () -> {
            say("");
            panel.find(".retry").setHidden(true);
            retry.run();
        });
        load();
    }

    public Element element() {
        return panel;
    }

    private void load() {
        app.server.shop(app.navigator.whileHere(shop -> app.server.me(app.navigator.whileHere(me -> {
            if (shop.isOk() && me.isOk()) {
                setBusy(false);
                whenReady(() -> show(shop.body().children("items"), me.body()));
                restocked.accept(me.body());
            } else {
                offerRetry(shop.isOk() ? me : shop, this::load);
            }
        }))));
    }

    /** Only the first showing waits for the skin, so that a purchase shows at once. */
    private void whenReady(Runnable task) {
        if (lastUsed.isEmpty()) {
            app.withSkinInForce(() -> {
                task.run();
                app.pressGuard.holdUntilPause(AccidentalPressGuard.costlyIn(panel));
            });
        } else {
            task.run();
            app.pressGuard.holdBriefly(AccidentalPressGuard.costlyIn(panel));
        }
    }

    private void show(List<JsonValue> items, JsonValue me) {
        panel.find(".coins b").setText(app.theme.messages().number(me.whole("coins")));
        panel.findAll(".shelf").forEach(shelf -> shelf.setHidden(true));
        panel.findAll(".shelf ul").forEach(list -> list.setText(""));
        for (JsonValue item : items) {
            // A newer server may sell kinds that this page has no shelf for.
            for (Element shelf : panel.findAll(".shelf")) {
                if (shelf.attribute("data-kind").equals(item.text("kind"))) {
                    shelf.setHidden(false);
                    addWare(shelf.find("ul"), item, me);
                }
            }
        }
    }

    private void addWare(Element list, JsonValue item, JsonValue me) {
        Element ware = app.theme.build("ware");
        list.append(ware);
        JsonValue set = item.child("set");
        ware.setAttribute("data-item", item.text("id"));
        app.theme.showSprite(ware.find(".picture"), PoolObjectNames.sprite(item.text("sprite"), app.theme.skin()));
        ware.find(".name").setText(Widgets.nameOf(app, item));
        describe(ware.find(".detail"), item, me);

        Element buy = ware.find(".buy");
        int opensAt = opensAt(item, new LockedBoosters(me));
        ware.find(".later").setHidden(opensAt == 0);
        ware.find(".later span").setText(app.text("level.number", opensAt));
        buy.setHidden(set.flag("owned") || opensAt > 0);
        buy.find("b").setText(app.theme.messages().number(item.whole("price")));
        buy.setAttribute("aria-label", app.text("shop.buy", item.whole("price"), Widgets.nameOf(app, item)));
        boolean needless = item.text("kind").equals("lives") && me.whole("lives") >= me.whole("mostLives");
        buy.setClass("idle", needless || item.whole("price") > me.whole("coins"));
        app.onClick(buy, () -> buy(item));

        Element toggle = ware.find(".switch");
        toggle.setHidden(!set.flag("owned"));
        toggle.setAttribute("aria-checked", String.valueOf(set.flag("on")));
        toggle.setAttribute("aria-label", app.text("shop.switch", Widgets.nameOf(app, item)));
        app.onClick(
                toggle,
                () -> ask(
                        item,
                        then -> app.server.switchSet(set.text("type"), !set.flag("on"), then),
                        () -> app.text(set.flag("on") ? "shop.off" : "shop.on", Widgets.nameOf(app, item))));
        if (item.text("id").equals(lastUsed)) {
            (set.flag("owned") ? toggle : buy).focus();
        }
    }

    /** The level from which the player knows all that it holds; 0 if they do already. */
    private static int opensAt(JsonValue item, LockedBoosters syllabus) {
        int last = 0;
        for (String asset : item.child("contents").keys()) {
            last = Math.max(last, syllabus.opensAt(asset));
        }
        return last;
    }

    private void describe(Element detail, JsonValue item, JsonValue me) {
        switch (item.text("kind")) {
            case "set" ->
                item.child("set")
                        .values("pictures")
                        .forEach(picture -> app.theme.addSprite(
                                detail, PoolObjectNames.sprite(String.valueOf(picture), app.theme.skin()), ""));
            case "bundle" -> Widgets.addAmounts(app, detail, item.child("contents"));
            case "lives" -> detail.setText(app.text("shop.have", me.whole("lives")));
            default ->
                item.child("contents").keys().forEach(booster -> {
                    detail.add("span").setText(app.text("shop.use." + booster));
                    detail.add("span")
                            .setText(app.text("shop.have", me.child("boosters").whole(booster)));
                });
        }
    }

    private void buy(JsonValue item) {
        String key = PlayerApi.newKey();
        ask(item, then -> app.server.buy(item.text("id"), item.whole("price"), key, then), () -> {
            app.theme.sounds().play("purchase");
            return app.text("shop.bought", Widgets.nameOf(app, item));
        });
    }

    /** Sends one request at a time, says how it went, and shows the shop as it then stands. */
    private void ask(JsonValue item, Consumer<Consumer<Reply>> request, Supplier<String> success) {
        if (!busy) {
            setBusy(true);
            lastUsed = item.text("id");
            say("");
            send(request, success);
        }
    }

    /** Nothing else is sold until it is known what became of this. */
    private void send(Consumer<Consumer<Reply>> request, Supplier<String> success) {
        request.accept(app.navigator.whileHere(reply -> {
            if (reply.isInDoubt()) {
                offerRetry(reply, () -> send(request, success));
            } else {
                say(reply.isOk() ? success.get() : app.trouble(reply));
                load();
            }
        }));
    }

    private void setBusy(boolean newBusy) {
        busy = newBusy;
        panel.find(".scroll").setAttribute("aria-busy", String.valueOf(busy));
    }

    private void offerRetry(Reply failure, Runnable again) {
        say(app.trouble(failure));
        retry = again;
        panel.find(".retry").setHidden(false);
    }

    private void say(String words) {
        Element status = panel.find(".status");
        status.setText(words);
        status.replayClass("bump");
    }
}
