package dev.gemfall.server.content.level;

import dev.gemfall.rules.game.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What lists need to know of a {@link Level}. It is small enough to keep in memory for every level there is. */
public record LevelOutline(
        @Nullable String name,
        @Nullable String chapter,
        List<String> lessons,
        boolean paysForStars,
        boolean endless,
        boolean timed,
        boolean takesStartingBonuses,
        int tiers) {
    static LevelOutline of(Level level) {
        return new LevelOutline(
                level.name(),
                level.chapter(),
                level.lessons(),
                level.paysForStars(),
                level.isEndless(),
                level.isTimed(),
                level.takesStartingBonuses(),
                level.tiers());
    }
}
