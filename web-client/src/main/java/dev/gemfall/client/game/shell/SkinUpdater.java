package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Skin;

/** Follows an admin's changes to the skin. An open game keeps its looks. */
public record SkinUpdater(Ui ui, PlayerApi api, Navigator navigator) {
    /** Runs a task once the skin in force is known, or cannot be had. */
    public void whenCurrent(Runnable task) {
        api.file(Skin.MANIFEST, ui.scope().whileHere(manifest -> {
            if (manifest.isOk() && manifest.body().exists()) {
                apply(manifest.body());
            }
            task.run();
        }));
    }

    private void apply(JsonValue manifest) {
        boolean playing = navigator.route().isPlay();
        if (playing && !navigator.isLoading()) {
            ui.theme().skin().extend(manifest);
            return;
        }
        ui.theme().skin().replace(manifest);
        ui.theme().applyToPage();
        // Between two games the last one's backdrop stays, or the garden would flash.
        if (!playing) {
            ChapterScenery.showBackdrop(ui.theme(), "");
        }
    }
}
