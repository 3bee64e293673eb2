package dev.gemfall.client.screen;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.rules.Levels;

/**
 * What the server said when a game's screen opened.
 *
 * @param stored the game
 * @param level its level, with the player's progress
 * @param me the player
 */
record Visit(Doc stored, Doc level, Doc me) {
    String id() {
        return stored.text("id");
    }

    boolean isListed() {
        return stored.text("kind").equals("listed");
    }

    boolean isCoOp() {
        return stored.text("kind").equals("coop");
    }

    /** What to ask the server for, to play the same again. */
    String choice() {
        return stored.text(isListed() || isCoOp() ? "levelId" : "kind");
    }

    /** Whether boosters and hints are barred. */
    boolean isUnaided() {
        return stored.child("terms").flag("unaided");
    }

    Syllabus syllabus() {
        return isListed() ? Syllabus.at(level) : Syllabus.ALL_KNOWN;
    }

    boolean costsLife() {
        return me.flag("livesEnabled")
                && !choice().equals(StartCard.DAILY)
                && Levels.read(stored.raw("level")).costsLife();
    }

    /** Whether no input has been made yet. */
    boolean isFresh() {
        return stored.whole("sequence") == 0;
    }

    String title(App app) {
        return isListed() || isCoOp()
                ? titleOf(app, level)
                : app.text("kind.title", app.text("kind." + choice()), Widgets.nameOf(app, level));
    }

    static String titleOf(App app, Doc level) {
        // A retired level has no number.
        return level.whole("number") == 0
                ? Widgets.nameOf(app, level)
                : app.text("level.title", level.whole("number"), Widgets.nameOf(app, level));
    }
}
