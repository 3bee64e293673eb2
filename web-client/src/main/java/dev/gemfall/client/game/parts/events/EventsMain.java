package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.parts.PartRuntime;
import dev.gemfall.client.game.shell.PartLibrary;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.browser.BrowserParts;
import dev.gemfall.client.shared.platform.browser.BrowserPlatform;

/** The entry point of {@code parts/events/script.js}. */
public final class EventsMain {
    private EventsMain() {}

    public static void main(String[] arguments) {
        Platform platform = BrowserPlatform.platform();
        var orders = new OrderAnnouncer();
        var interrupted = new InterruptedPurchase(platform.storage());
        BrowserParts.register(
                PartLibrary.EVENTS,
                new PartRuntime(
                        platform, (context, view, argument) -> show(context, view, argument, orders, interrupted)));
    }

    private static void show(
            PartContext context, String view, String argument, OrderAnnouncer orders, InterruptedPurchase interrupted) {
        switch (view) {
            case "map" -> new MapButtons(context).start();
            case "result" -> new ResultGains(context, argument).load();
            case "lives" -> new FreeLivesButton(context).load();
            case "shop" -> new ShopPanel(context, argument, orders, interrupted).load("");
            case "orders" -> orders.announceUnseen(context);
            case "quests" -> new EventListPanel(context, EventRequests.QUEST).load();
            case "cup" -> new EventListPanel(context, EventRequests.CUP).load();
            case "inbox" -> new InboxPanel(context).start();
            case "reward" -> new DailyRewardPanel(context).load();
            case "redeem" -> new CodePanel(context).start();
            case "preview" -> new PreviewPanel(context, PreviewAddress.parse(argument)).load();
            default -> throw new IllegalArgumentException(view);
        }
    }
}
