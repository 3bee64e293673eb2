package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.PanelHost;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.match.grid.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A sheet at the foot of the screen, with which a player tries a piece's looks in place and keeps one. */
final class LookPicker {
    private final PartContext context;
    private final Ui ui;
    private final PanelHost panels;
    private final AreaScene scene;
    private final GardenTask task;
    private final Element sheet;
    private final List<Element> choices = new ArrayList<>();
    private int tried;
    private boolean sending;

    LookPicker(PartContext context, PanelHost panels, AreaScene scene, GardenTask task) {
        this.context = context;
        this.panels = panels;
        this.scene = scene;
        this.task = task;
        ui = context.ui();
        sheet = ui.build("look-picker");
        tried = GardenProgress.lookOf(task);
    }

    /** {@code changed} gets the garden with the new look. {@code kept} runs if the look stays as it was. */
    void show(Consumer<GardenProgress> changed, Runnable kept) {
        new GardenSprites(ui.theme().skin()).allLooks(task).forEach(this::addChoice);
        Runnable keep = () -> {
            if (!sending) {
                close();
                scene.showPiece(task);
                kept.run();
            }
        };
        ui.onClick(sheet.find(".confirm"), () -> {
            if (tried == GardenProgress.lookOf(task)) {
                keep.run();
            } else if (!sending) {
                send(changed);
            }
        });
        sheet.onKey(this::step);
        panels.show(sheet, keep);
        scene.aimAt(task);
        context.holder().setClass("choosing-look", true);
    }

    private void addChoice(String sprite) {
        int look = choices.size() + 1;
        Element choice = sheet.find(".look-choices").add("button", "look-choice");
        choices.add(choice);
        ui.theme().addSprite(choice, sprite, "");
        choice.setAttribute("aria-label", ui.text("look.number", look, task.looks()));
        choice.setFlag("aria-pressed", look == tried);
        choice.setAttribute("autofocus", look == tried ? "" : null);
        ui.onClick(choice, () -> tryOn(look, choice));
    }

    /** An arrow key tries the look beside the one on show, and goes round at either end. */
    private boolean step(String code) {
        GamepadCommand arrow = GamepadCommand.ofArrowKey(code);
        Direction direction = arrow == null ? null : arrow.direction();
        if (direction == null || sending) {
            return false;
        }
        int index = (tried - 1 + direction.columns() + direction.rows() + choices.size()) % choices.size();
        choices.get(index).focus();
        tryOn(index + 1, choices.get(index));
        return true;
    }

    private void tryOn(int look, Element choice) {
        if (!sending) {
            tried = look;
            choices.forEach(each -> each.setFlag("aria-pressed", each.equals(choice)));
            scene.showPiece(task.look(look));
            scene.pieceOf(task).replayClass("tried");
        }
    }

    private void send(Consumer<GardenProgress> changed) {
        setSending(true);
        new GardenWrites(context.api()).changeLook(task.id(), tried, ui.scope().whileHere(reply -> {
            setSending(false);
            if (reply.isOk()) {
                close();
                new BuildAnimation(ui, scene, task).finishOff();
                changed.accept(new GardenProgress(reply.body()));
            } else {
                context.report(reply);
            }
        }));
    }

    private void setSending(boolean newSending) {
        sending = newSending;
        sheet.find(".confirm").setAttribute("aria-disabled", sending ? "true" : null);
    }

    private void close() {
        context.holder().setClass("choosing-look", false);
        panels.close();
    }
}
