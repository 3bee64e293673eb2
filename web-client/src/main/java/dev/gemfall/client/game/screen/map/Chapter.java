package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.shared.platform.JsonValue;
import java.util.ArrayList;
import java.util.List;

/** A run of levels on the map. Only the first can be without a name. */
public record Chapter(String name, List<JsonValue> levels) {
    private static final int STARS_A_LEVEL = 3;

    /** A level that names no chapter stays in that of the level before. */
    public static List<Chapter> split(List<JsonValue> levels) {
        List<Chapter> chapters = new ArrayList<>();
        Chapter open = null;
        for (JsonValue level : levels) {
            String name = level.text("chapter");
            if (open == null || !(name.isEmpty() || name.equals(open.name))) {
                open = new Chapter(name, new ArrayList<>());
                chapters.add(open);
            }
            open.levels.add(level);
        }
        return chapters;
    }

    public static List<JsonValue> ofMode(List<JsonValue> levels, String mode) {
        List<JsonValue> chosen = new ArrayList<>(levels);
        chosen.removeIf(level -> !level.text("mode").equals(mode));
        return chosen;
    }

    boolean isReached() {
        return levels.get(0).flag("unlocked");
    }

    /** Whether this level is its last, and won. A nameless run of levels is nothing to complete. */
    public boolean isCompletedBy(String level) {
        JsonValue last = levels.get(levels.size() - 1);
        return !name.isEmpty() && last.text("id").equals(level) && last.whole("stars") > 0;
    }

    int starsWon() {
        int stars = 0;
        for (JsonValue level : levels) {
            stars += level.whole("stars");
        }
        return stars;
    }

    int starsInAll() {
        return STARS_A_LEVEL * levels.size();
    }
}
