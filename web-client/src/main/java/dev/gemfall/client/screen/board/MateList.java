package dev.gemfall.client.screen.board;

import dev.gemfall.client.platform.Element;
import dev.gemfall.client.room.Company;
import dev.gemfall.client.screen.shell.App;
import java.util.List;

/** The players of a room, each in their colour, and the button that invites another. */
final class MateList {
    private final App app;
    private final Element element;
    private List<Company.Mate> shown = List.of();

    MateList(App app, Element screen, Runnable invite) {
        this.app = app;
        element = app.theme.build("mates");
        app.onClick(element.find(".invite-mate"), invite);
        screen.setClass("together", true);
        screen.append(element);
    }

    void show(List<Company.Mate> mates) {
        if (!mates.equals(shown)) {
            shown = mates;
            element.find("ul").setText("");
            mates.forEach(this::add);
            element.find(".invite-mate").setHidden(mates.size() >= Company.SEATS);
        }
        List<Element> items = element.findAll("li");
        for (int i = 0; i < items.size(); i++) {
            Company.Mate mate = mates.get(i);
            items.get(i).setClass("away", mate.isAway());
            items.get(i).setClass("holding", mate.isHolding());
            items.get(i).find(".unseen").setText(mate.isAway() ? app.text("room.away") : "");
        }
    }

    private void add(Company.Mate mate) {
        Element item = app.theme.build("mate");
        item.setStyle("--seat", mate.colour());
        item.find("b").setText(mate.isMe() ? app.text("room.you") : mate.name);
        element.find("ul").append(item);
    }
}
