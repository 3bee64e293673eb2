package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.LevelMap;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Celebrates the end of a chapter, and shows where the road leads next. */
record ChapterEndPanel(Ui ui, Navigator navigator) {
    private static final int SCRAPS = 48;

    /** Null unless the level is the last of its chapter, and won. */
    @Nullable
    Element after(String level, LevelMap map) {
        List<Chapter> chapters = Chapter.allOf(map, false);
        for (int index = 0; index < chapters.size(); index++) {
            if (chapters.get(index).isCompletedBy(level)) {
                return build(chapters.get(index), index + 1 < chapters.size() ? chapters.get(index + 1) : null, map);
            }
        }
        return null;
    }

    private Element build(Chapter done, @Nullable Chapter next, LevelMap map) {
        Element panel = ui.build("chapter");
        panel.find(".name").setText(ui.text("chapter.done", done.name));
        panel.find(".won-here span").setText(ui.text("map.chapterStars", done.starsWon(), done.starsInAll()));
        panel.find(".ahead p").setText(next == null ? MapLayout.endOf(ui, map) : ui.text("chapter.next", next.name));
        ChapterScenery ahead = new ChapterScenery(ui.theme().skin(), (next == null ? done : next).writtenName);
        ui.theme().setBackground(panel.find(".ahead"), ahead.backdrop());
        ui.onClick(panel.find(".next"), () -> navigator.replace(next == null ? navigator.map() : next.firstLevel()));
        Widgets.throwConfetti(panel.find(".confetti"), SCRAPS);
        ui.theme().sounds().play("finale");
        return panel;
    }
}
