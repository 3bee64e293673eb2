package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.garden.GardenSpeech.Line;
import dev.gemfall.client.game.widget.Gardener.Mood;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.skin.Translations;

/** Chooses what the gardener says. */
record GardenerLines(Translations words) {
    private static final int WISHES = 4;

    /** For a player who comes to an area. The wish for the next task is worded anew with each {@code turn}. */
    Line greeting(GardenProgress progress, GardenArea area, int turn) {
        StarGoal next = progress.nextGoal(words);
        if (progress.isLocked(area)) {
            return new Line(Mood.TEACH, words.text("gardener.locked"), true);
        } else if (next == null || !progress.isHome(area)) {
            return brief(Mood.HAPPY, "gardener.finished");
        } else if (area.finished()) {
            return brief(Mood.HAPPY, "gardener.allFinished");
        } else if (progress.isUntouched()) {
            String lesson = next.isAffordable() ? "gardener.first" : "gardener.firstWin";
            return new Line(Mood.TEACH, words.text(lesson, next.name()), true);
        }
        int wish = 1 + turn % WISHES;
        return next.isAffordable()
                ? brief(Mood.WAVE, "gardener.canBuild." + wish, next.name())
                : brief(Mood.WAVE, "gardener.missing." + wish, next.missing(), next.name());
    }

    /** A task that an admin has added has no line of its own. */
    Line built(GardenTask task) {
        String own = "line." + task.id();
        return brief(Mood.CHEER, words.has(own) ? own : "gardener.built");
    }

    Line areaFinished() {
        return new Line(Mood.CHEER, words.text("gardener.cheer"), true);
    }

    Line newLook() {
        return brief(Mood.HAPPY, "gardener.newLook");
    }

    /** For the area that has just opened, or for the star chest after the last one. */
    Line movedOn(GardenArea home) {
        return home.finished() ? brief(Mood.WOW, "gardener.allFinished") : brief(Mood.WOW, "gardener.newArea");
    }

    private Line brief(Mood mood, String key, Object... values) {
        return new Line(mood, words.text(key, values), false);
    }
}
