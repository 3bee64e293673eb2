package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.MoneyPrice;
import dev.gemfall.client.shared.api.model.Offer;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.WebPage;
import java.util.Objects;

/** Takes the player from the shop to an item's checkout. A guest is first asked to keep their progress. */
final class CheckoutOpener {
    private final PartContext context;
    private final Ui ui;
    private final PanelStatus status;
    private final OrderAnnouncer orders;
    private final Element question;
    private String address = "";

    CheckoutOpener(PartContext context, PanelStatus status, OrderAnnouncer orders) {
        this.context = context;
        this.status = status;
        this.orders = orders;
        ui = context.ui();
        question = context.holder().find(".guest-question");
        ui.onClick(question.find(".keep"), () -> context.host().goAndReturnLater("/account/register"));
        ui.onClick(question.find(".pay"), this::openTab);
        if (orders.tracker().isAwaiting()) {
            status.say(ui.text("order.awaited"));
        }
    }

    void open(Offer item, MoneyPrice price, Profile me) {
        address = Objects.requireNonNull(price.checkout());
        if (!me.guest()) {
            openTab();
            return;
        }
        status.say("");
        question.find(".pay").setText(ui.text("order.asGuest", Offers.priceInWords(ui, price)));
        question.find(".name").setText(item.name());
        question.setHidden(false);
        question.focus();
        context.host().holdCostlyButtons(false);
    }

    void closeQuestion() {
        question.setHidden(true);
    }

    private void openTab() {
        WebPage page = ui.theme().page();
        if (!page.openTab(address)) {
            status.say(ui.text("order.blocked"));
            return;
        }
        closeQuestion();
        status.say(ui.text("order.awaited"));
        context.holder().find(".close").focus();
        orders.tracker().await(() -> {
            if (page.isVisible()) {
                orders.announceUnseen(context);
            }
        });
    }
}
