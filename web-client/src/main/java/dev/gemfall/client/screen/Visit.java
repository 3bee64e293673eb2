package dev.gemfall.client.screen;

import dev.gemfall.client.platform.Doc;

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

    /** What to ask the server for, to play the same again. */
    String choice() {
        return stored.text(isListed() ? "levelId" : "kind");
    }

    /** Whether boosters and hints are barred. */
    boolean isUnaided() {
        return stored.child("terms").flag("unaided");
    }

    /** Whether no input has been made yet. */
    boolean isFresh() {
        return stored.whole("sequence") == 0;
    }

    String title(App app) {
        return isListed()
                ? titleOf(app, level)
                : app.text("kind.title", app.text("kind." + choice()), level.text("name"));
    }

    static String titleOf(App app, Doc level) {
        return app.text("level.title", level.whole("number"), level.text("name"));
    }
}
