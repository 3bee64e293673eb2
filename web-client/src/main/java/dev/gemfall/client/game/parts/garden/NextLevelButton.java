package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.LevelMap;
import dev.gemfall.client.shared.api.model.MapLevel;
import dev.gemfall.client.shared.api.routes.LevelsRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leads to the card of the player's level in the game that they played last. While that is unknown, it leads to the map. */
final class NextLevelButton {
    private final PartContext context;
    private final Element button;
    private final String mode;
    private @Nullable MapLevel level;

    NextLevelButton(PartContext context, Element button, String mode) {
        this.context = context;
        this.button = button;
        this.mode = mode;
        context.ui().onClick(button, this::follow);
    }

    void load() {
        context.api().fetch(LevelsRoutes.showMap(mode, null, null), map -> map.ifOkOrElse(this::show, () -> {}));
    }

    void follow() {
        if (level == null) {
            context.host().returnTo("");
        } else {
            context.host().go(Route.level(level.id()).path());
        }
    }

    private void show(LevelMap map) {
        List<MapLevel> levels = new ArrayList<>();
        map.chapters().forEach(chapter -> levels.addAll(chapter.levels()));
        level = Lists.first(levels, each -> each.number() == map.current());
        Ui ui = context.ui();
        button.setText(level == null ? ui.text("action.play") : ui.text("level.number", level.number()));
    }
}
