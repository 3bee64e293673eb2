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

/**
 * The ways out of the garden: to the map, and to the card of the player's level in the game that they played last.
 * If Build has led past the end of a chapter, both lead there first.
 */
final class GardenExits {
    private final PartContext context;
    private final Element button;
    private final String mode;
    private final String chapterEnd;
    private @Nullable MapLevel level;

    /** {@code chapterEnd} is as in {@link WinSummary}. */
    GardenExits(PartContext context, Element view, String mode, String chapterEnd) {
        this.context = context;
        this.mode = mode;
        this.chapterEnd = chapterEnd;
        button = view.find(".to-level");
        context.ui().onClick(button, this::toNextLevel);
        context.ui().onClick(view.find(".to-map"), this::toMap);
    }

    void load() {
        context.api().fetch(LevelsRoutes.showMap(mode, null, null), map -> map.ifOkOrElse(this::show, () -> {}));
    }

    void toMap() {
        context.host().returnTo(chapterEnd);
    }

    /** While the level is unknown, this leads to the map. */
    void toNextLevel() {
        if (level == null || !chapterEnd.isEmpty()) {
            toMap();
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
