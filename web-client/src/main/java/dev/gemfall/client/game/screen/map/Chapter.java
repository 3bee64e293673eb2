package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.model.LevelSummary;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A run of levels on the map. Only the first can be without a name. */
public record Chapter(String name, List<LevelSummary> levels) {
    private static final int STARS_A_LEVEL = 3;

    /** A level that names no chapter stays in that of the level before. */
    public static List<Chapter> split(List<LevelSummary> levels) {
        List<Chapter> chapters = new ArrayList<>();
        Chapter open = null;
        for (LevelSummary level : levels) {
            String name = Objects.requireNonNullElse(level.chapter(), "");
            if (open == null || !(name.isEmpty() || name.equals(open.name))) {
                open = new Chapter(name, new ArrayList<>());
                chapters.add(open);
            }
            open.levels.add(level);
        }
        return chapters;
    }

    public static List<LevelSummary> ofMode(List<LevelSummary> levels, String mode) {
        return Lists.filter(levels, level -> level.mode().equals(mode));
    }

    Route firstLevel() {
        return Route.level(levels.get(0).id());
    }

    boolean isReached() {
        return levels.get(0).unlocked();
    }

    /** Whether this level is its last, and won. A nameless run of levels is nothing to complete. */
    public boolean isCompletedBy(String level) {
        LevelSummary last = levels.get(levels.size() - 1);
        return !name.isEmpty() && last.id().equals(level) && last.stars() > 0;
    }

    int starsWon() {
        int stars = 0;
        for (LevelSummary level : levels) {
            stars += level.stars();
        }
        return stars;
    }

    int starsInAll() {
        return STARS_A_LEVEL * levels.size();
    }
}
