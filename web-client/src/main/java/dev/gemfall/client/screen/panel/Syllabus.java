package dev.gemfall.client.screen.panel;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.function.Consumer;

/**
 * What the campaign has yet to teach a player, and so does not offer them.
 *
 * @param taughtLater the number of the level that will teach each lesson
 */
public record Syllabus(Doc taughtLater) {
    public static final Syllabus ALL_KNOWN = new Syllabus(new Doc(null));

    public static Syllabus at(Doc level) {
        return new Syllabus(level.child("taughtLater"));
    }

    /** As of the furthest board that the player has unlocked. If the server does not say, nothing is held back. */
    static void load(App app, Consumer<Syllabus> then) {
        app.server.levels(app.navigator.whileHere(levels -> {
            String furthest = "";
            for (Doc level : levels.body().children("items")) {
                if (level.text("mode").equals(MatchLevel.MODE) && level.flag("unlocked")) {
                    furthest = level.text("id");
                }
            }
            if (furthest.isEmpty()) {
                then.accept(ALL_KNOWN);
            } else {
                app.server.level(furthest, app.navigator.whileHere(level -> then.accept(at(level.body()))));
            }
        }));
    }

    /** The number of the level that will teach it; 0 if the player knows it. */
    public int opensAt(String lesson) {
        return taughtLater.whole(lesson);
    }
}
