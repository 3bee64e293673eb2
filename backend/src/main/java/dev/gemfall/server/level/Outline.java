package dev.gemfall.server.level;

import dev.gemfall.rules.game.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What lists need to know of a {@link Level}. It is small enough to keep in memory for every level there is. */
public record Outline(
        @Nullable String name,
        @Nullable String chapter,
        List<String> lessons,
        boolean paysForStars,
        boolean endless,
        int tiers) {
    static Outline of(Level level) {
        return new Outline(
                level.name(), level.chapter(), level.lessons(), level.paysForStars(), level.isEndless(), level.tiers());
    }
}
