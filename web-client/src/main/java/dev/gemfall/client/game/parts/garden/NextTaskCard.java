package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.shell.WinSummary;
import dev.gemfall.client.shared.api.routes.GardenRoutes;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;
import java.util.function.Consumer;

/**
 * On the panel of a win: what the stars are for, and once they are enough the way to build it.
 *
 * @param leaving gets what the player takes to the garden, when they press Build
 */
record NextTaskCard(PartContext context, WinSummary win, Consumer<Arrival> leaving) {
    /** A failure shows nothing, since the map leads to the garden too. */
    void load() {
        context.api().fetch(GardenRoutes.showGarden(), reply -> {
            GardenProgress progress = new GardenProgress(reply.body());
            StarGoal next = progress.nextGoal(context.ui().theme().messages());
            if (reply.isOk() && next != null) {
                context.ui().theme().preload(List.of(next.sprite()), complete -> show(progress, next));
            }
        });
    }

    private void show(GardenProgress progress, StarGoal next) {
        Ui ui = context.ui();
        Element card = context.holder().setContent(ui.build("next-task-card"));
        ui.theme().showSprite(card.find(".task-picture"), next.sprite());
        card.find(".task-name").setText(next.name());
        new SavedStarsBar(ui, card, next.cost()).fillTo(progress.stars(), win.newStars());
        if (next.isAffordable() && !win.inRoom()) {
            offerToBuild(card, progress, next);
        }
    }

    /** The first task waits in the garden, where the gardener teaches how to build. */
    private void offerToBuild(Element card, GardenProgress progress, StarGoal next) {
        Ui ui = context.ui();
        Element build = card.find(".build");
        build.setHidden(false);
        build.find("span").setText(ui.text(progress.task(next.id()) == null ? "chest.open" : "garden.build"));
        build.find("b").setText(ui.number(next.cost()));
        ui.onClick(build, () -> {
            leaving.accept(new Arrival(progress.isUntouched() ? "" : next.id(), next.cost(), win.chapterEnd()));
            context.host().returnTo(Route.GARDEN.path());
        });
        context.host().holdCostlyButtons(true);
        card.setClass("first-task", progress.isUntouched());
        if (progress.hasOnlyWon(win.newStars())) {
            build.focus();
        }
        ui.theme().preload(new GardenSprites(ui.theme().skin()).of(progress, progress.home()), complete -> {});
    }
}
