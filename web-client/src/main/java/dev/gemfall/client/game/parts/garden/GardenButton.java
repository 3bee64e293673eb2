package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.routes.GardenRoutes;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;

/** The map's way into the garden, with the spare stars, and a badge while they pay for something. */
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
        boolean canBuild = next != null && next.isAffordable();
        String label = ui.text("garden.button", progress.stars());
        button.setAttribute("aria-label", canBuild ? label + " " + ui.text("garden.canBuild") : label);
        button.setClass("beckoning", canBuild);
        button.find(".badge").setHidden(!canBuild);
        button.find(".spare").setHidden(false);
        button.find(".spare b").setText(ui.number(progress.stars()));
    }
}
