package dev.gemfall.client.game;

import dev.gemfall.client.game.loading.Startup;
import dev.gemfall.client.game.shell.AbandonedSignIn;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.browser.BrowserInstallation;
import dev.gemfall.client.shared.platform.browser.BrowserParts;
import dev.gemfall.client.shared.platform.browser.BrowserPlatform;
import dev.gemfall.client.shared.platform.browser.BrowserSharing;
import dev.gemfall.client.shared.platform.browser.BrowserTab;

/** The entry point of the JavaScript that players load. */
public final class GameMain {
    private GameMain() {}

    public static void main(String[] arguments) {
        Platform platform = BrowserPlatform.platform();
        Json json = platform.json();
        platform.page().expose("replay", game -> json.write(ReplayHashTrace.of(new GameView(json.read(game)))));
        AbandonedSignIn.watch(new BrowserTab(), Route.parse(platform.page().route()));
        Startup.run(platform, new BrowserSharing(), new BrowserInstallation(), new BrowserParts());
    }
}
