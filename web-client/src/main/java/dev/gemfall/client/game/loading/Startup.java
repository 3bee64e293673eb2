package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.screen.panel.SettingsPanel;
import dev.gemfall.client.game.shell.PartLibrary;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.LinkSharing;
import dev.gemfall.client.shared.platform.OfflineInstallation;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.MessageFile;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Theme;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Loads the skin and the words, without which no screen can show, and then starts the app. */
public final class Startup {
    private static final double RETRY_SECONDS = 2;

    private final Platform platform;
    private final LinkSharing sharing;
    private final OfflineInstallation installation;
    private final ClientPart.Loader parts;
    private final PlayerApi api;
    private @Nullable JsonValue manifest;
    private @Nullable MessageFile words;

    private Startup(Platform platform, LinkSharing sharing, OfflineInstallation installation, ClientPart.Loader parts) {
        this.platform = platform;
        this.sharing = sharing;
        this.installation = installation;
        this.parts = parts;
        api = new PlayerApi(platform);
    }

    public static void run(
            Platform platform, LinkSharing sharing, OfflineInstallation installation, ClientPart.Loader parts) {
        Startup startup = new Startup(platform, sharing, installation, parts);
        String chosen = platform.storage().get(SettingsPanel.LANGUAGE_KEY);
        startup.fetch(Skin.MANIFEST, file -> startup.manifest = file);
        startup.fetch(MessageFile.path(MessageFile.GAME, chosen), file -> startup.words = new MessageFile(file));
    }

    private void fetch(String path, Consumer<JsonValue> keep) {
        api.file(path, file -> {
            if (file.isOk() && file.body().exists()) {
                keep.accept(file.body());
                startIfReady();
            } else {
                platform.timers().after(RETRY_SECONDS, () -> fetch(path, keep));
            }
        });
    }

    private void startIfReady() {
        if (manifest != null && words != null) {
            platform.page().setLanguage(words.language());
            Theme theme = Theme.of(manifest, words.messages(), platform);
            PartLibrary library = new PartLibrary(parts, api, words.language());
            new GameClient(platform, sharing, installation, library, api, theme, words.languages()).start();
        }
    }
}
