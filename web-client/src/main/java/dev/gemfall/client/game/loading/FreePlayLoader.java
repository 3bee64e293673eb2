package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.freeplay.FreeGame;
import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.screen.freeplay.FreePlayScreen;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Platform;

/** Opens free play, which asks the server for nothing but pictures. */
record FreePlayLoader(Ui ui, Platform platform, Navigator navigator, GamePictures pictures, GameMode board) {
    /** Shows the kept game behind the menu. */
    void resume() {
        open(FreeGame.resume(platform, newSeed()), true);
    }

    private void open(FreeGame free, boolean withMenu) {
        Runnable startNext = () -> {
            navigator.beginLoading();
            open(FreeGame.start(platform, free.choices(), newSeed()), false);
        };
        pictures.loadThenShow(
                board.sprites(free.game(), NumbersByAsset.NONE),
                () -> new FreePlayScreen(ui, platform, navigator, free, withMenu, startNext));
    }

    private static int newSeed() {
        return (int) (Math.random() * Integer.MAX_VALUE);
    }
}
