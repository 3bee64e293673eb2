package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiClient;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.MoneyPrice;
import dev.gemfall.client.shared.api.model.Offer;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.Purchase;
import dev.gemfall.client.shared.api.model.SetOffer;
import dev.gemfall.client.shared.api.model.SetSwitch;
import dev.gemfall.client.shared.api.routes.ShopRoutes;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The shop, as a panel that can lie over the map or over a game. */
final class ShopPanel {
    private final PartContext context;
    private final Ui ui;
    private final Element panel;
    private final PanelStatus status;
    private final ShopShelves shelves;
    private final PriceRiseGuard priceGuard;
    private final CheckoutOpener checkout;
    private final InterruptedPurchase interrupted;
    private String wanted;
    private String lastUsed = "";
    private boolean busy;
    /** The shop has changed since the request under way was sent. */
    private boolean stale;

    /** A request that is safe to send again. */
    private interface Write {
        void send(Consumer<ApiResponse<?>> then);
    }

    /** {@code wanted} is the asset that the player has come for, if any, or {@code in-game}: links would leave the game. */
    ShopPanel(PartContext context, String wanted, OrderAnnouncer orders, InterruptedPurchase interrupted) {
        this.context = context;
        this.wanted = wanted;
        this.interrupted = interrupted;
        ui = context.ui();
        panel = context.fillPanel("shop");
        status = new PanelStatus(ui, panel);
        shelves = new ShopShelves(ui, panel.find(".goods"));
        priceGuard = new PriceRiseGuard(ui.timers());
        panel.find(".links").setHidden(wanted.equals("in-game"));
        context.linkRoutes(panel);
        checkout = new CheckoutOpener(context, status, interrupted, this::refresh);
        panel.on(ClientPart.REFRESH, this::refresh);
        orders.shopOpened(this);
    }

    boolean isOpen() {
        return panel.isOnPage();
    }

    /** A purchase that is in doubt keeps the status line, which has its button to try again. */
    void showArrival(String words) {
        if (status.offersRetry()) {
            ui.notices().showBriefly(words);
        } else {
            status.say(words);
        }
        refresh();
    }

    /** {@code outcome} is that of the request before, which a failure to load must not hide. */
    void load(String outcome) {
        setBusy(true);
        stale = false;
        EventRequests.allOffers(
                context.api(),
                shop -> context.loadPlayer(me -> {
                    if (shop.isOk() && me.isOk()) {
                        setBusy(false);
                        show(shop.body(), me.body());
                        if (stale) {
                            refresh();
                        }
                    } else {
                        status.offerRetry(
                                outcome.isEmpty() ? context.describe(shop.isOk() ? me : shop) : outcome,
                                () -> load(""));
                    }
                }));
    }

    private void show(List<Offer> items, Profile me) {
        panel.find(".coins b").setText(ui.number(me.coins()));
        items.forEach(item -> priceGuard.noteShown(item.id(), item.price()));
        shelves.show(items, me, item -> buildRow(item, me));
        context.host().holdCostlyButtons(lastUsed.isEmpty());
        scrollToWanted(items);
        if (!lastUsed.isEmpty()) {
            // The row itself gets the focus if its offer is over.
            Element row = panel.find("[data-item='" + lastUsed + "']");
            row.focus();
            row.findAll("button:enabled:not([hidden])").forEach(Element::focus);
        }
    }

    /** Only once, since later the player may be pressing something. */
    private void scrollToWanted(List<Offer> items) {
        String left = interrupted.take();
        Offer item = left == null
                ? Lists.first(
                        items,
                        each -> new NumbersByAsset(each.contents()).assets().equals(List.of(wanted)))
                : Lists.first(items, each -> each.id().equals(left));
        wanted = "";
        if (item != null) {
            Element row = panel.find("[data-item='" + item.id() + "']");
            row.scrollIntoView();
            row.focus();
        }
    }

    private Element buildRow(Offer item, Profile me) {
        Element row = new ShopRow(ui, item, me).build();
        ui.onClick(row.find(".buy"), () -> {
            MoneyPrice money = item.money();
            if (money == null) {
                checkout.closeQuestion();
                buy(item);
            } else if (!busy) {
                checkout.open(item, money, me);
            }
        });
        SetOffer set = item.set();
        if (set != null) {
            ApiRequest<?> request = ShopRoutes.switchSet(set.type(), new SetSwitch().on(!set.on()));
            Supplier<String> switched = () -> ui.text(set.on() ? "shop.off" : "shop.on", item.name());
            ui.onClick(
                    row.find(".switch"), () -> ask(item, then -> context.api().write(request, then::accept), switched));
        }
        Integer seconds = item.endsIn();
        if (seconds != null) {
            row.findAll(".time-left span").forEach(label -> Countdown.run(ui, label, seconds, this::offerEnded));
        }
        return row;
    }

    private void refresh() {
        if (busy) {
            stale = true;
        } else {
            lastUsed = "";
            load("");
        }
    }

    /** A request that is under way loads the shop in any case. */
    private void offerEnded() {
        if (!busy) {
            refresh();
        }
    }

    private void buy(Offer item) {
        if (!priceGuard.letsBuy(item.id())) {
            if (!busy) {
                status.say(ui.text("shop.risen", item.price()));
            }
            return;
        }
        Purchase purchase = new Purchase().item(item.id()).expectedPrice(item.price());
        String key = ApiClient.newKey();
        ask(item, then -> context.api().write(ShopRoutes.buy(purchase), key, then::accept), () -> {
            ui.theme().sounds().play("purchase");
            return ui.text("shop.bought", item.name());
        });
    }

    /** Sends one request at a time, says how it went, and shows the shop as it then stands. */
    private void ask(Offer item, Write request, Supplier<String> success) {
        if (!busy) {
            setBusy(true);
            lastUsed = item.id();
            status.say("");
            send(request, success);
        }
    }

    /** Nothing else is sold until it is known what became of this. */
    private void send(Write request, Supplier<String> success) {
        request.send(reply -> {
            if (reply.isInDoubt()) {
                status.offerRetry(context.describe(reply), () -> send(request, success));
            } else {
                String outcome = reply.isOk() ? success.get() : context.describe(reply);
                status.say(outcome);
                load(outcome);
            }
        });
    }

    private void setBusy(boolean newBusy) {
        busy = newBusy;
        panel.find(".scroll").setFlag("aria-busy", busy);
    }
}
