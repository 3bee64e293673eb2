package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.skin.Translations;

/** Chooses what the gardener says. */
record GardenerLines(Translations words) {
    /** For a player who comes to an area. */
    Gardener.Line greeting(GardenProgress progress, GardenArea area) {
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
        return next.isAffordable()
                ? brief("wave", "gardener.canBuild")
                : brief("wave", "gardener.missing", next.missing());
    }

    /** A task that an admin has added has no line of its own. */
    Gardener.Line built(GardenTask task) {
        String own = "line." + task.id();
        return brief("cheer", words.has(own) ? own : "gardener.built");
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
