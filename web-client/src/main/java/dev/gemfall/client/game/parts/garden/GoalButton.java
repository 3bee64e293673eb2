package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.platform.Element;

/** Fills in the buttons for a task, which its marker and its row in the list both have. */
final class GoalButton {
    private GoalButton() {}

    static void fill(Ui ui, Element button, StarGoal goal, GardenActions actions) {
        String cost = ui.text("garden.cost", goal.cost(), goal.name());
        button.setAttribute("data-goal", goal.id());
        button.setAttribute("data-costs", goal.isAffordable() ? "" : null);
        button.setAttribute(
                "aria-label", goal.isAffordable() ? cost : cost + " " + ui.text("garden.missing.said", goal.missing()));
        button.setClass("affordable", goal.isAffordable());
        button.find(".star-cost b").setText(ui.number(goal.cost()));
        ui.onClick(button, () -> actions.pursue(goal));
    }

    static void fillBrush(Ui ui, Element button, GardenTask task, GardenActions actions) {
        String label = ui.text("look.change", task.name());
        button.setAttribute("aria-label", label);
        button.setAttribute("title", label);
        ui.onClick(button, () -> actions.changeLook(task.id()));
    }
}
