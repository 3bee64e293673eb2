package dev.gemfall.client.screen;

import dev.gemfall.client.api.Server;
import dev.gemfall.client.platform.Installation;
import dev.gemfall.client.platform.Platform;
import dev.gemfall.client.platform.Sharing;
import dev.gemfall.client.screen.panel.Languages;
import dev.gemfall.client.screen.panel.SettingsPanel;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.client.skin.Messages;
import dev.gemfall.client.skin.Music;
import dev.gemfall.client.skin.Skin;
import dev.gemfall.client.skin.Sounds;
import dev.gemfall.client.skin.Theme;

/** Loads the skin and the words, without which no screen can show, and then starts the app. */
public final class Startup {
    private static final double RETRY_SECONDS = 2;

    private Startup() {}

    public static void run(Platform platform, Sharing sharing, Installation installation) {
        Server server = new Server(platform);
        String language = Languages.choose(platform.storage(), platform.page().languages());
        platform.page().setLanguage(language);
        server.file(
                Skin.MANIFEST,
                manifest -> server.file("messages/" + language + ".json", words -> {
                    if (!manifest.isOk() || !words.isOk()) {
                        platform.timers().after(RETRY_SECONDS, () -> run(platform, sharing, installation));
                        return;
                    }
                    Skin skin = new Skin(manifest.body());
                    Theme theme =
                            new Theme(skin, new Messages(words.body()), new Sounds(skin, platform), platform.page());
                    Music music = new Music(skin, platform);
                    music.start();
                    SettingsPanel.applyMotion(platform);
                    new App(
                                    platform,
                                    sharing,
                                    installation,
                                    server,
                                    theme,
                                    music,
                                    (app, route) -> new RouteLoader(app).load(route))
                            .start();
                }));
    }
}
