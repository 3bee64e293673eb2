package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.screen.panel.Languages;
import dev.gemfall.client.game.shell.PartLibrary;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.LinkSharing;
import dev.gemfall.client.shared.platform.OfflineInstallation;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Theme;

/** Loads the skin and the words, without which no screen can show, and then starts the app. */
public final class Startup {
    private static final double RETRY_SECONDS = 2;

    private Startup() {}

    public static void run(
            Platform platform, LinkSharing sharing, OfflineInstallation installation, ClientPart.Loader parts) {
        PlayerApi api = new PlayerApi(platform);
        String language = Languages.choose(platform.storage(), platform.page().languages());
        platform.page().setLanguage(language);
        api.file(
                Skin.MANIFEST,
                manifest -> api.file("messages/" + language + ".json", words -> {
                    if (!manifest.isOk() || !words.isOk()) {
                        platform.timers().after(RETRY_SECONDS, () -> run(platform, sharing, installation, parts));
                        return;
                    }
                    Theme theme = Theme.of(manifest.body(), words.body(), platform);
                    new GameClient(platform, sharing, installation, new PartLibrary(parts, api, language), api, theme)
                            .start();
                }));
    }
}
