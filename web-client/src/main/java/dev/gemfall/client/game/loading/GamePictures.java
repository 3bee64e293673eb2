package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Gardener;
import dev.gemfall.rules.game.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** The pictures that a game needs. */
record GamePictures(Ui ui, Navigator navigator, RequestFailures failures) {
    /** The HUD and the panels must be able to show these after the connection has gone. */
    private static final List<String> INTERFACE_SPRITES = List.of(
            "icon-pause",
            "icon-hint",
            "icon-close",
            "icon-restart",
            "icon-map",
            "icon-share",
            "icon-ranking",
            "icon-together",
            "icon-play",
            "icon-rewind",
            "icon-shuffle",
            "icon-sound",
            "icon-music",
            "coin",
            "star",
            "star-empty",
            "trophy",
            Gardener.Mood.WAVE.sprite,
            "cloud-off",
            "lock");

    /** Shows a screen once the pictures of its game are there. */
    void loadThenShow(List<String> ofGame, Supplier<Screen> screen) {
        List<String> sprites = new ArrayList<>(INTERFACE_SPRITES);

        sprites.addAll(ofGame);
        ui.theme().preload(sprites, ui.scope().whileHere(complete -> {
            if (complete) {
                navigator.show(screen.get());
            } else {
                failures.showPicturesMissing();
            }
        }));
    }

    void showBackdrop(GameMode mode, Level level) {
        ChapterScenery.showBackdrop(ui.theme(), mode.scenery(Objects.requireNonNullElse(level.chapter(), "")));
    }
}
