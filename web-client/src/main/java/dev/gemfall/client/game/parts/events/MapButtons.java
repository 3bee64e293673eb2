package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Offer;
import dev.gemfall.client.shared.api.model.PlayerEvent;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.client.shared.util.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The map's buttons for quests, the cup, offers and the inbox. Each comes when there is something behind it. So that none
 * moves under a finger, a new one takes the next free place, and one that goes leaves its place empty.
 */
final class MapButtons {
    /** The map asks for a refresh each minute, so only what ends sooner needs a timer. */
    private static final int SOON_SECONDS = 120;

    private final PartContext context;
    private final Ui ui;
    private final Map<String, Element> buttons = new HashMap<>();
    private final CallbackGuard latest = new CallbackGuard();

    MapButtons(PartContext context) {
        this.context = context;
        ui = context.ui();
    }

    void start() {
        context.holder().on(ClientPart.REFRESH, this::load);
        load();
    }

    /** A failure leaves the buttons as they are. */
    private void load() {
        latest.leave();
        PlayerApi api = context.api();
        EventRequests.allEvents(
                api,
                ifOk(events -> EventRequests.allOffers(
                        api,
                        ifOk(offers -> keepSpecial(
                                offers,
                                special -> api.fetch(
                                        EventRequests.waitingMessages(),
                                        ifOk(waiting -> show(events, special, waiting.size()))))))));
    }

    /** A sale of a booster that the player has yet to be taught is nothing for them. */
    private void keepSpecial(List<Offer> offers, Consumer<List<Offer>> then) {
        if (Lists.any(offers, Offers::hasTerms)) {
            context.api()
                    .fetch(
                            AccountRoutes.showMe(),
                            ifOk(me -> then.accept(Lists.filter(offers, offer -> Offers.isSpecial(offer, me)))));
        } else {
            then.accept(List.of());
        }
    }

    private <T> Consumer<ApiResponse<T>> ifOk(Consumer<T> then) {
        return latest.whileHere(reply -> {
            if (reply.isOk() && context.holder().isOnPage()) {
                then.accept(reply.body());
            }
        });
    }

    private void show(List<PlayerEvent> events, List<Offer> offers, int waiting) {
        showQuests(Lists.map(EventRequests.ofKind(events, EventRequests.QUEST), QuestProgress::of));
        showCup(EventRequests.ofKind(events, EventRequests.CUP));
        showOffers(offers);
        showInbox(waiting);
        events.forEach(event -> reloadAfter(event.endsIn()));
        offers.forEach(offer -> reloadAfter(offer.endsIn()));
    }

    private void reloadAfter(@Nullable Integer seconds) {
        if (seconds != null && seconds < SOON_SECONDS) {
            ui.timers().after(seconds + 1, latest.ifStillHere(this::load));
        }
    }

    private void showQuests(List<QuestProgress> quests) {
        if (quests.isEmpty()) {
            hide("quests");
            return;
        }
        int done = Lists.filter(quests, QuestProgress::isDone).size();
        int percents = 0;
        for (QuestProgress quest : quests) {
            percents += quest.overallPercent();
        }
        Element button =
                reveal("quests", "quests", done + "/" + quests.size(), ui.text("map.quests", done, quests.size()));
        button.setStyle("--filled", percents / quests.size() + "%");
    }

    private void showCup(List<PlayerEvent> cups) {
        if (cups.isEmpty()) {
            hide("cup");
            return;
        }
        Integer place = CupProgress.of(cups.get(0)).place();
        String name = cups.get(0).name();
        if (place == null) {
            reveal("cup", "trophy", ui.text("cup"), name);
        } else {
            reveal("cup", "trophy", ui.text("map.place", place), ui.text("map.cup", name, place));
        }
    }

    private void showOffers(List<Offer> offers) {
        int discount = 0;
        for (Offer offer : offers) {
            discount = Math.max(discount, Offers.discountOf(offer));
        }
        if (offers.isEmpty()) {
            hide("shop");
        } else if (discount > 0) {
            reveal("shop", "sale", ui.text("shop.discount", discount), ui.text("map.sale", discount));
        } else {
            reveal("shop", "sale", ui.text("map.offer"), ui.text("shop.offers"));
        }
    }

    /** Once it is there it stays, so that the focus has somewhere to return to after the last claim. */
    private void showInbox(int waiting) {
        if (waiting > 0 || buttons.containsKey("inbox")) {
            boolean counted = waiting < EventRequests.MOST_WAITING;
            String count = counted ? ui.number(waiting) : waiting - 1 + "+";
            String label = waiting == 0 ? ui.text("inbox") : ui.text("map.inbox.waiting", counted ? waiting : count);
            Element badge =
                    reveal("inbox", "inbox", ui.text("map.inbox"), label).find(".badge");
            badge.setText(count);
            badge.setHidden(waiting == 0);
        }
    }

    private Element reveal(String route, String sprite, String caption, String label) {
        Element button = buttons.computeIfAbsent(route, absent -> add(route, sprite));
        button.setDisabled(false);
        button.find("small").setText(caption);
        button.setAttribute("aria-label", label);
        button.setAttribute("title", label);
        return button;
    }

    /** The style sheet hides a disabled button, and keeps its place. */
    private void hide(String route) {
        Element button = buttons.get(route);
        if (button != null) {
            button.setDisabled(true);
        }
    }

    private Element add(String route, String sprite) {
        Element button = context.holder().append(ui.build("event-button"));
        button.setAttribute("data-opens", route);
        ui.theme().showSprite(button.find("img"), sprite);
        ui.onClick(button, () -> {
            // The map gives the focus back to this one when the panel closes.
            buttons.values().forEach(each -> each.setClass("opener", each.equals(button)));
            context.host().go("/" + route);
        });
        return button;
    }
}
