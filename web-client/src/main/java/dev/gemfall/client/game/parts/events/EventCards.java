package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.game.widget.NameReporter;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.CupPrize;
import dev.gemfall.client.shared.api.model.CupStanding;
import dev.gemfall.client.shared.api.model.Milestone;
import dev.gemfall.client.shared.api.model.PlayerEvent;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;

/** Builds the card of a quest or a cup, for a player and for an admin's preview alike. */
record EventCards(Ui ui) {
    // At first a group shows only these, so that the prizes and another cup are not far below.
    private static final int LEADERS = 3;
    private static final int NEIGHBOURS = 1;

    /** A cup's comes without the standings, which {@link #addStandings} adds. */
    Element of(PlayerEvent event) {
        return event.kind().equals(EventRequests.CUP) ? cup(event) : quest(event);
    }

    private Element quest(PlayerEvent event) {
        QuestProgress quest = QuestProgress.of(event);
        Element card = build("quest-card", event);
        card.setClass("done", quest.isDone());
        ui.theme().showSprite(card.find(".picture"), quest.sprite(ui.theme().skin()));
        card.find(".task").setText(quest.task(ui.theme().messages()));
        Element bar = card.find(".bar");
        bar.setStyle("--filled", quest.percent() + "%");
        bar.setAttribute("aria-label", event.name());
        bar.setAttribute("aria-valuenow", String.valueOf(quest.percent()));
        bar.setAttribute("aria-valuetext", ui.text("quest.count.said", quest.shownCount(), quest.target()));
        bar.find("b")
                .setText(
                        quest.isDone() ? ui.text("quest.done") : ui.text("quest.count", quest.count(), quest.target()));
        for (Milestone milestone : quest.milestones()) {
            boolean reached = milestone.at() <= quest.count();
            Element tile = card.find(".milestones").append(ui.build("milestone"));
            tile.setClass("reached", reached);
            tile.find(".unseen").setText(ui.text(reached ? "quest.reached" : "quest.ahead"));
            tile.find(".at").setText(ui.number(milestone.at()));
            ContentsView.add(ui, tile.find(".contents"), new NumbersByAsset(milestone.contents()));
        }
        return card;
    }

    private Element cup(PlayerEvent event) {
        CupProgress cup = CupProgress.of(event);
        Element card = build("cup-card", event);
        card.find(".task").setText(cup.standing(ui.theme().messages()));
        card.find(".outlook").setText(cup.outlook(ui.theme().messages()));
        for (int index = 0; index < cup.prizes().size(); index++) {
            CupPrize prize = cup.prizes().get(index);
            Element row = card.find(".prizes").append(ui.build("cup-prize"));
            row.setAttribute("data-rank", prize.upTo() == 1 ? "1" : null);
            row.setAttribute("aria-current", index == cup.prizeIndex() ? "true" : null);
            row.find(".rank").setText(ui.text("cup.top", prize.upTo()));
            row.find(".least").setText(ui.text("cup.least", prize.at()));
            ContentsView.add(ui, row.find(".contents"), new NumbersByAsset(prize.contents()));
        }
        return card;
    }

    void addStandings(Element card, List<CupStanding> standings, NameReporter reporter) {
        card.find(".group").setHidden(standings.isEmpty());
        card.find(".alone").setHidden(standings.size() != 1);
        CupStanding own = Lists.first(standings, CupStanding::me);
        int ownPlace = own == null ? 1 : own.place();
        Element showAll = card.find(".show-all");
        showAll.setText(ui.text("cup.all", standings.size()));
        ui.onClick(showAll, () -> {
            List<Element> rest = card.findAll(".standings [hidden]");
            rest.forEach(row -> row.setHidden(false));
            rest.get(0).focus();
            showAll.setHidden(true);
        });
        for (CupStanding standing : standings) {
            Element row = card.find(".standings").append(ui.build("cup-standing"));
            if (standing.place() > LEADERS && Math.abs(standing.place() - ownPlace) > NEIGHBOURS) {
                row.setHidden(true);
                showAll.setHidden(false);
            }
            row.setAttribute("data-rank", String.valueOf(standing.place()));
            row.setAttribute("aria-current", standing.me() ? "true" : null);
            row.find(".rank").setText(ui.number(standing.place()));
            ui.theme().showSprite(row.find(".face"), Widgets.faceOf(standing.face()));
            String name = standing.name();
            row.find(".name").setText(name == null ? ui.text("cup.unnamed") : name);
            if (name != null && !standing.me()) {
                reporter.attach(row.find(".name"), name, row.find("div"));
            }
            row.find(".you").setHidden(!standing.me());
            row.find(".points").setText(ui.text("cup.points", standing.points()));
        }
    }

    private Element build(String template, PlayerEvent event) {
        Element card = ui.build(template);
        card.setAttribute("data-event", event.id());
        card.find("h3").setText(event.name());
        card.find(".time-left span").setText(Countdown.words(ui.theme().messages(), event.endsIn()));
        return card;
    }
}
