package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.SoundPlayer;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Shows a piece being built. Script only starts each step, and the style sheet and the piece's own picture do the rest.
 * With reduced motion the piece is there at once, with its sound.
 */
record BuildAnimation(Ui ui, AreaScene scene, GardenTask task) {
    private static final int PUFFS = 9;
    private static final int SPARKLES = 28;

    /** By then the ruin has gone, and its dust nearly so. */
    private static final double SECONDS_TO_CLEAR = 0.36;

    // In seconds, from when the picture starts to assemble.
    private static final double NEARLY_THERE = 1.55;
    private static final double ASSEMBLED = 1.95;
    private static final double DONE = 2.3;

    private static final double PUSH_SECONDS = 3;
    private static final double PATIENCE_SECONDS = 1.5;
    private static final double EFFECTS_SECONDS = 4;

    /** {@code nearlyThere} is for what should change along with the piece's last parts. */
    void play(Runnable nearlyThere, Runnable done) {
        if (ui.theme().page().prefersReducedMotion()) {
            playSound();
            scene.showPiece(task);
            nearlyThere.run();
            done.run();
            return;
        }
        scene.aimAt(task);
        BriefClass.give(ui, scene.element(), "pushed", PUSH_SECONDS);
        clearRuin();
        ui.later(SECONDS_TO_CLEAR, () -> loadAssembling(picture -> assemble(picture, nearlyThere, done)));
    }

    /** For a piece that stands already, and has a new look. */
    void finishOff() {
        ui.theme().sounds().play("purchase");
        if (!ui.theme().page().prefersReducedMotion()) {
            sparkle();
        }
    }

    private void sparkle() {
        scatter("glitter", List.of("sparkle", "fx-leaf", "sparkle", "fx-petal", "sparkle", "fx-leaf"), SPARKLES);
        ui.theme().sounds().vibrate();
    }

    private void clearRuin() {
        Element piece = scene.pieceOf(task);
        piece.findAll(".standing").forEach(ruin -> ruin.setClass("crumbling", true));
        piece.setAttribute("data-shows", null);
        scatter(task.flat() ? "dust flat" : "dust", List.of("fx-puff"), PUFFS);
    }

    private void assemble(Element picture, Runnable nearlyThere, Runnable done) {
        scene.pieceOf(task).append(picture);
        playSound();
        ui.later(NEARLY_THERE, () -> {
            sparkle();
            nearlyThere.run();
        });
        ui.later(ASSEMBLED, () -> scene.showPiece(task));
        ui.later(DONE, done);
    }

    /**
     * A browser keeps one document for all pictures with the same address, and runs its animation only once. So each
     * building has an address of its own. If that does not load in time, the still picture stands in.
     */
    private void loadAssembling(Consumer<Element> then) {
        String sprite = new GardenSprites(ui.theme().skin()).standing(task);
        String address = ui.theme().skin().spriteUrl(sprite) + "?at="
                + (int) (ui.timers().now() * 100) + "#build";
        Element picture = ui.build("assembling");
        CallbackGuard waiting = new CallbackGuard();
        Runnable show = ui.scope().ifStillHere(() -> {
            waiting.leave();
            then.accept(picture);
        });
        Runnable showStill = waiting.ifStillHere(() -> {
            ui.theme().showSprite(picture, sprite);
            show.run();
        });
        picture.on("load", waiting.ifStillHere(show));
        picture.on("error", showStill);
        ui.later(PATIENCE_SECONDS, showStill);
        picture.setAttribute("src", address);
    }

    /** An upload's name is that of one file, so an uploaded sound cannot have its picture's. */
    private void playSound() {
        SoundPlayer sounds = ui.theme().sounds();
        String own = GardenSprites.nameOf(task, 1);
        sounds.play(Objects.requireNonNullElse(Lists.first(List.of("sound-" + own, own), sounds::has), "build"));
    }

    private void scatter(String kind, List<String> sprites, int count) {
        Element cloud = scene.element().find(".area-stage").add("div", "scatter " + kind);
        Stage.setPlace(cloud, Stage.placeOf(task));
        Scatter.fill(ui, cloud, sprites, count);
        ui.later(EFFECTS_SECONDS, cloud::remove);
    }
}
