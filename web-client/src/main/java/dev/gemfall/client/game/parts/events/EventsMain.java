package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.parts.PartRuntime;
import dev.gemfall.client.game.shell.PartLibrary;
import dev.gemfall.client.shared.platform.browser.BrowserParts;
import dev.gemfall.client.shared.platform.browser.BrowserPlatform;

/** The entry point of {@code parts/events/script.js}. */
public final class EventsMain {
    private EventsMain() {}

    public static void main(String[] arguments) {
        BrowserParts.register(PartLibrary.EVENTS, new PartRuntime(BrowserPlatform.platform(), EventsMain::show));
    }

    private static void show(PartContext context, String view, String argument) {
        switch (view) {
            case "map" -> new MapButtons(context).start();
            case "result" -> new ResultGains(context, argument).load();
            case "lives" -> new FreeLivesButton(context).load();
            case "shop" -> new ShopPanel(context, argument).load("");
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
