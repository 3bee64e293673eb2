package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.api.model.StarChest;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;

/** All the tasks of an area, the chest that they lead to, and the area after it. */
record TaskListPanel(PartContext context, GardenProgress progress, GardenArea area, GardenActions actions) {
    Element build() {
        Ui ui = context.ui();
        Element panel = ui.build("task-list");
        panel.find("h2").setText(area.name());
        List<GardenTask> tasks = Lists.filter(progress.tasksOf(area), task -> !task.built());
        tasks.addAll(Lists.filter(progress.tasksOf(area), GardenTask::built));
        tasks.forEach(task -> panel.find("ol").append(rowOf(task)));
        showChest(panel.find(".area-prize"));
        showUpcoming(panel.find(".area-ahead"));
        return panel;
    }

    private Element rowOf(GardenTask task) {
        Ui ui = context.ui();
        Element row = ui.build("task-row");
        String sprite = new GardenSprites(ui.theme().skin()).built(task, GardenProgress.lookOf(task));
        ui.theme().showSprite(row.find(".picture"), sprite);
        row.find(".name").setText(task.name());
        row.setClass("built", task.built());
        row.find(".built-tick").setHidden(!task.built());
        row.find(".brush").setHidden(!GardenProgress.canChangeLook(task));
        row.find(".pursue").setHidden(task.built() || !progress.isHome(area));
        GoalButton.fillBrush(ui, row.find(".brush"), task, actions);
        StarGoal goal = progress.goal(task);
        GoalButton.fill(ui, row.find(".pursue"), goal, actions);
        row.find(".stars-missing").setText(goal.isAffordable() ? "" : ui.text("garden.missing", goal.missing()));
        return row;
    }

    private void showChest(Element prize) {
        Ui ui = context.ui();
        StarChest stars = progress.isHome(area) ? progress.garden().starChest() : null;
        prize.setHidden(area.finished() && stars == null);
        prize.find("p").setText(stars == null ? ui.text("garden.prize") : ui.text("garden.prize.stars", stars.cost()));
        ui.theme().showSprite(prize.find("img"), stars == null ? "chest" : "star-chest");
        ContentsView.add(
                ui, prize.find(".chest-contents"), new NumbersByAsset(stars == null ? area.chest() : stars.contents()));
    }

    private void showUpcoming(Element ahead) {
        Ui ui = context.ui();
        GardenArea upcoming = progress.isHome(area) ? progress.upcoming() : null;
        ahead.setHidden(upcoming == null);
        if (upcoming != null) {
            ahead.find("span").setText(ui.text("garden.ahead", upcoming.name()));
            ui.theme().setBackground(ahead, new GardenSprites(ui.theme().skin()).lovely(upcoming));
            ui.onClick(
                    ahead,
                    () -> context.host().returnTo(progress.routeOf(upcoming).path()));
        }
    }
}
