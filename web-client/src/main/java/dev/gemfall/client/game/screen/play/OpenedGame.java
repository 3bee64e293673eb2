package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.game.screen.panel.LockedBoosters;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.GameStarter;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.Levels;

/**
 * What the server said when a game's screen opened.
 *
 * @param stored the game
 * @param level its level, with the player's progress
 * @param me the player
 */
public record OpenedGame(JsonValue stored, JsonValue level, JsonValue me) {
    public String id() {
        return stored.text("id");
    }

    public boolean isListed() {
        return stored.text("kind").equals("listed");
    }

    public boolean isCoOp() {
        return stored.text("kind").equals("coop");
    }

    /** What to ask the server for, to play the same again. */
    String choice() {
        return stored.text(isListed() || isCoOp() ? "levelId" : "kind");
    }

    /** Whether boosters and hints are barred. */
    public boolean isUnaided() {
        return stored.child("terms").flag("unaided");
    }

    public LockedBoosters syllabus() {
        return new LockedBoosters(me);
    }

    public boolean isChallenge() {
        return choice().equals(GameStarter.DAILY);
    }

    /** Whether the game had been won before this screen opened. */
    public boolean wasPaid() {
        return !stored.flag("open");
    }

    boolean costsLife() {
        return me.flag("livesEnabled")
                && !isChallenge()
                && Levels.read(stored.raw("level")).costsLife();
    }

    /** Whether no input has been made yet. */
    public boolean isFresh() {
        return stored.whole("sequence") == 0;
    }

    String title(App app) {
        return isListed() || isCoOp()
                ? Widgets.titleOf(app, level)
                : app.text("kind.title", app.text("kind." + choice()), Widgets.nameOf(app, level));
    }
}
