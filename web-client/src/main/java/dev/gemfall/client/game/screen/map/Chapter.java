package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.model.LevelMap;
import dev.gemfall.client.shared.api.model.MapChapter;
import dev.gemfall.client.shared.api.model.MapLevel;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of levels, and its place on the map, which follows from how many chapters and levels come before it. */
public final class Chapter {
    private static final int STARS_A_LEVEL = 3;

    final String name;
    /** Untranslated, which chooses its scenery. */
    final String writtenName;

    final int number;
    final List<MapLevel> levels;
    final ChapterRoad road;
    /** Where its road starts, above the map's foot. */
    final int start;

    private Chapter(MapChapter listed, List<MapLevel> levels) {
        this.levels = levels;
        name = listed.name();
        writtenName = listed.writtenName();
        number = listed.number();
        road = new ChapterRoad(levels.size());
        start = ChapterRoad.endOf(listed.position() - 1, levels.get(0).number() - 1);
    }

    /** With {@code endless}, the map's last chapter gets one more stop, for endless rounds. */
    public static List<Chapter> allOf(LevelMap map, boolean endless) {
        List<Chapter> chapters = new ArrayList<>();
        for (MapChapter listed : map.chapters()) {
            List<MapLevel> levels = new ArrayList<>(listed.levels());
            if (endless && listed.position() == map.chapterCount()) {
                levels.add(new MapLevel()
                        .id(GameKinds.ENDLESS)
                        .number(map.levelCount() + 1)
                        .unlocked(map.endlessUnlocked()));
            }
            chapters.add(new Chapter(listed, levels));
        }
        return chapters;
    }

    /** Null unless it has the level with that number. */
    public @Nullable MapLevel level(int wanted) {
        return Lists.first(levels, level -> level.number() == wanted);
    }

    int end() {
        return start + road.length();
    }

    Route firstLevel() {
        return Route.level(levels.get(0).id());
    }

    boolean isReached() {
        return levels.get(0).unlocked();
    }

    /** Whether this level is its last, and won. A nameless run of levels is nothing to complete. */
    public boolean isCompletedBy(String level) {
        MapLevel last = levels.get(levels.size() - 1);
        return !name.isEmpty() && last.id().equals(level) && last.stars() > 0;
    }

    int starsWon() {
        int stars = 0;
        for (MapLevel level : levels) {
            stars += level.stars();
        }
        return stars;
    }

    int starsInAll() {
        return STARS_A_LEVEL * levels.size();
    }
}
