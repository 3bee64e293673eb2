package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.routes.GardenRoutes;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import java.util.List;

/** The map's way into the garden, with the next task's picture and how near the player's stars are to its cost. */
final class GardenButton {
    private final PartContext context;
    private final Ui ui;
    private final Element button;
    private final CallbackGuard latest = new CallbackGuard();

    GardenButton(PartContext context) {
        this.context = context;
        ui = context.ui();
        button = context.holder().append(ui.build("garden-button")).find("button");
    }

    void start() {
        ui.onClick(button, () -> context.host().go(Route.GARDEN.path()));
        context.holder().on(ClientPart.REFRESH, this::load);
        load();
    }

    /** A failure leaves the button as it is. */
    private void load() {
        latest.leave();
        context.api().fetch(GardenRoutes.showGarden(), latest.whileHere(reply -> {
            if (reply.isOk()) {
                show(new GardenProgress(reply.body()));
            }
        }));
    }

    private void show(GardenProgress progress) {
        StarGoal next = progress.nextGoal(ui.theme().messages());
        if (next != null) {
            showStars(progress.stars(), next);
            ui.theme().preload(List.of(next.sprite()), latest.whileHere(complete -> {
                if (complete) {
                    ui.theme().showSprite(button.find(".task-picture"), next.sprite());
                }
            }));
        }
    }

    private void showStars(int stars, StarGoal next) {
        boolean canBuild = next.isAffordable();
        String outlook =
                canBuild ? ui.text("garden.canBuild", next.name()) : ui.text("garden.saving", next.name(), next.cost());
        button.setAttribute("aria-label", ui.text("garden.button", stars) + " " + outlook);
        button.setClass("beckoning", canBuild);
        button.setClass("affordable", canBuild);
        button.find(".badge").setHidden(!canBuild);
        button.find(".spare").setHidden(false);
        button.find(".spare b").setText(ui.number(stars) + (canBuild ? "" : "/" + ui.number(next.cost())));
    }
}
