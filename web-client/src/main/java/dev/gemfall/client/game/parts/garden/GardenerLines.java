package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.skin.Translations;

/** Chooses what the gardener says. */
record GardenerLines(Translations words) {
    private static final int WISHES = 4;

    /** For a player who comes to an area. The wish for the next task is worded anew with each {@code turn}. */
    Gardener.Line greeting(GardenProgress progress, GardenArea area, int turn) {
        StarGoal next = progress.nextGoal(words);
        if (progress.isLocked(area)) {
            return new Gardener.Line("teach", words.text("gardener.locked"), true);
        } else if (next == null || !progress.isHome(area)) {
            return brief("happy", "gardener.finished");
        } else if (area.finished()) {
            return brief("happy", "gardener.allFinished");
        } else if (progress.isUntouched()) {
            return new Gardener.Line(
                    "teach", words.text(next.isAffordable() ? "gardener.first" : "gardener.firstWin"), true);
        }
        int wish = 1 + turn % WISHES;
        return next.isAffordable()
                ? brief("wave", "gardener.canBuild." + wish, next.name())
                : brief("wave", "gardener.missing." + wish, next.missing(), next.name());
    }

    /** A task that an admin has added has no line of its own. */
    Gardener.Line built(GardenTask task) {
        String own = "line." + task.id();
        return brief("cheer", words.has(own) ? own : "gardener.built");
    }

    Gardener.Line areaFinished() {
        return new Gardener.Line("cheer", words.text("gardener.cheer"), true);
    }

    Gardener.Line newLook() {
        return brief("happy", "gardener.newLook");
    }

    /** For the area that has just opened, or for the star chest after the last one. */
    Gardener.Line movedOn(GardenArea home) {
        return home.finished() ? brief("wow", "gardener.allFinished") : brief("wow", "gardener.newArea");
    }

    private Gardener.Line brief(String expression, String key, Object... values) {
        return new Gardener.Line(expression, words.text(key, values), false);
    }
}
