package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Celebrates the end of a chapter, and shows where the road leads next. */
final class ChapterEndPanel {
    private static final int SCRAPS = 48;

    private ChapterEndPanel() {}

    /** Null unless the level is the last of its chapter, and won. */
    static @Nullable Element after(App app, String level, List<JsonValue> levels) {
        List<Chapter> chapters = Chapter.split(levels);
        for (int index = 0; index < chapters.size(); index++) {
            if (chapters.get(index).isCompletedBy(level)) {
                return build(app, chapters.get(index), index + 1 < chapters.size() ? chapters.get(index + 1) : null);
            }
        }
        return null;
    }

    private static Element build(App app, Chapter done, @Nullable Chapter next) {
        Element panel = app.theme.build("chapter");
        panel.find(".name").setText(app.text("chapter.done", nameOf(app, done)));
        panel.find(".won-here span").setText(app.text("map.chapterStars", done.starsWon(), done.starsInAll()));
        panel.find(".ahead p")
                .setText(next == null ? app.text("map.end") : app.text("chapter.next", nameOf(app, next)));
        app.theme.setBackground(
                panel.find(".ahead"),
                new ChapterScenery(app.theme.skin(), (next == null ? done : next).name()).backdrop());
        app.onClick(
                panel.find(".next"),
                () -> app.navigator.replace(
                        next == null
                                ? app.map()
                                : Route.level(next.levels().get(0).text("id"))));
        Widgets.throwConfetti(panel.find(".confetti"), SCRAPS);
        app.theme.sounds().play("finale");
        return panel;
    }

    private static String nameOf(App app, Chapter chapter) {
        return app.theme.messages().name(chapter.name());
    }
}
