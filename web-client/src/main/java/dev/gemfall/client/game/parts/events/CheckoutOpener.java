package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.OrderWatch;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiClient;
import dev.gemfall.client.shared.api.model.MoneyPrice;
import dev.gemfall.client.shared.api.model.NewCheckout;
import dev.gemfall.client.shared.api.model.Offer;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.routes.ShopRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.WebPage;
import java.util.Objects;

/**
 * Takes the player from the shop to an item's checkout, once the server has noted that. A guest is first asked to keep
 * their progress, and one who may have paid already whether they have.
 */
final class CheckoutOpener {
    private final PartContext context;
    private final Ui ui;
    private final PanelStatus status;
    private final InterruptedPurchase interrupted;
    private final Runnable refreshShop;
    private final Element question;
    private Runnable keep = () -> {};
    private Runnable pay = () -> {};
    private boolean beginning;

    CheckoutOpener(PartContext context, PanelStatus status, InterruptedPurchase interrupted, Runnable refreshShop) {
        this.context = context;
        this.status = status;
        this.interrupted = interrupted;
        this.refreshShop = refreshShop;
        ui = context.ui();
        question = context.holder().find(".checkout-question");
        ui.onClick(question.find(".keep"), () -> keep.run());
        ui.onClick(question.find(".pay"), () -> pay.run());
        Profile me = context.player();
        if (me != null && OrderWatch.secondsExpected(me) > 0) {
            status.say(ui.text("order.awaited"));
        }
    }

    void open(Offer item, MoneyPrice price, Profile me) {
        if (me.guest()) {
            keep = () -> {
                interrupted.note(item.id());
                context.host().goAndReturnLater("/account/register");
            };
            pay = () -> begin(item, false);
            ask(item, "order.guest", "order.keep", ui.text("order.asGuest", Offers.priceInWords(ui, price)));
        } else {
            begin(item, false);
        }
    }

    void closeQuestion() {
        question.setHidden(true);
    }

    private void begin(Offer item, boolean again) {
        if (beginning) {
            return;
        }
        beginning = true;
        var request = ShopRoutes.beginCheckout(new NewCheckout().item(item.id()).again(again));
        context.api().write(request, ApiClient.newKey(), reply -> {
            beginning = false;
            if (!question.isOnPage()) {
                return;
            }
            if (reply.isOk()) {
                goTo(item, Objects.requireNonNull(reply.body().checkout()));
            } else if (reply.code().equals("payment_awaited")) {
                keep = () -> finish("order.awaited");
                pay = () -> begin(item, true);
                ask(item, "order.again", "order.wait", ui.text("order.notPaid"));
            } else {
                dismiss(context.describe(reply));
                refreshShop.run();
            }
        });
    }

    /** Some browsers open a tab only straight after a press, and so not after the server's answer. */
    private void goTo(Offer item, String address) {
        WebPage page = ui.theme().page();
        // So that the client looks out for the order, and warns a guest who signs in elsewhere.
        context.loadPlayer(me -> {});
        if (page.openTab(address)) {
            finish("order.awaited");
        } else {
            keep = () -> dismiss("");
            pay = () -> finish(page.openTab(address) ? "order.awaited" : "order.blocked");
            ask(item, "order.ready", "order.later", ui.text("order.open"));
        }
    }

    private void ask(Offer item, String textKey, String keepKey, String payLabel) {
        status.say("");
        question.find(".name").setText(item.name());
        question.find("span").setText(ui.text(textKey));
        question.find(".keep").setText(ui.text(keepKey));
        question.find(".pay").setText(payLabel);
        question.setHidden(false);
        question.focus();
        context.host().holdCostlyButtons(false);
    }

    private void finish(String key) {
        dismiss(ui.text(key));
    }

    private void dismiss(String words) {
        closeQuestion();
        status.say(words);
        context.holder().find(".close").focus();
    }
}
