package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.room.RoomPresence;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;

/** The players of a room, each in their colour, and the button that invites another. */
final class RoomPlayerList {
    private final App app;
    private final Element element;
    private List<RoomPresence.Mate> shown = List.of();

    RoomPlayerList(App app, Element screen, Runnable invite) {
        this.app = app;
        element = app.theme.build("mates");
        app.onClick(element.find(".invite-mate"), invite);
        screen.setClass("together", true);
        screen.append(element);
    }

    void show(List<RoomPresence.Mate> mates) {
        if (!mates.equals(shown)) {
            shown = mates;
            element.find("ul").setText("");
            mates.forEach(this::add);
            element.find(".invite-mate").setHidden(mates.size() >= RoomPresence.SEATS);
        }
        List<Element> items = element.findAll("li");
        for (int i = 0; i < items.size(); i++) {
            RoomPresence.Mate mate = mates.get(i);
            items.get(i).setClass("away", mate.isAway());
            items.get(i).setClass("holding", mate.isHolding());
            items.get(i).find(".unseen").setText(mate.isAway() ? app.text("room.away") : "");
        }
    }

    private void add(RoomPresence.Mate mate) {
        Element item = app.theme.build("mate");
        item.setStyle("--seat", mate.colour());
        item.find("b").setText(mate.isMe() ? app.text("room.you") : mate.name);
        element.find("ul").append(item);
    }
}
