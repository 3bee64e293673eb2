package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.PlayerEvent;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;

/** What a game has added to quests and cups. It lies beside the result's card, whose buttons stay where they are. */
record ResultGains(PartContext context, String game) {
    /** A failure shows nothing: the map has the same figures. */
    void load() {
        EventRequests.allEvents(context.api(), events -> {
            if (events.isOk()) {
                show(gainsOf(events.body(), game));
            }
        });
    }

    /** The events that a game has added to, with the most telling first, since a phone has room for only a few. */
    static List<PlayerEvent> gainsOf(List<PlayerEvent> events, String game) {
        List<PlayerEvent> gains = Lists.filter(events, event -> game.equals(event.lastGame()) && event.lastGain() > 0);
        List<PlayerEvent> quests = EventRequests.ofKind(gains, EventRequests.QUEST);
        List<PlayerEvent> ordered =
                Lists.filter(quests, quest -> QuestProgress.of(quest).lastGameReachedMilestone());
        ordered.addAll(EventRequests.ofKind(gains, EventRequests.CUP));
        for (PlayerEvent quest : quests) {
            QuestProgress progress = QuestProgress.of(quest);
            if (!progress.isDone() && !progress.lastGameReachedMilestone()) {
                ordered.add(quest);
            }
        }
        return ordered;
    }

    private void show(List<PlayerEvent> gains) {
        Ui ui = context.ui();
        for (PlayerEvent event : gains) {
            Element chip = ui.build("gain");
            chip.find(".event-name").setText(event.name());
            chip.find(".added").setText("+" + ui.number(event.lastGain()));
            if (event.kind().equals(EventRequests.CUP)) {
                showCup(chip, CupProgress.of(event));
            } else {
                showQuest(chip, QuestProgress.of(event));
            }
            context.holder().append(chip);
        }
    }

    private void showQuest(Element chip, QuestProgress quest) {
        Ui ui = context.ui();
        boolean reached = quest.lastGameReachedMilestone();
        ui.theme().showSprite(chip.find(".dial img"), quest.sprite(ui.theme().skin()));
        chip.setStyle("--filled", (reached ? 100 : quest.percent()) + "%");
        chip.setClass("reached", reached);
        chip.find(".brief")
                .setText(reached ? ui.text("gain.brief") : ui.number(quest.count()) + "/" + ui.number(quest.target()));
        chip.find(".won-prize").setHidden(!reached);
        chip.find(".state")
                .setText(reached ? ui.text("gain.prize") : ui.text("quest.count.said", quest.count(), quest.target()));
    }

    private void showCup(Element chip, CupProgress cup) {
        Ui ui = context.ui();
        ui.theme().showSprite(chip.find(".dial img"), "trophy");
        chip.setClass("of-cup", true);
        Integer place = cup.place();
        chip.find(".brief").setText(place == null ? "" : ui.text("map.place", place));
        chip.find(".state").setText(cup.standing(ui.theme().messages()));
    }
}
