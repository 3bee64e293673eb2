package dev.gemfall.client.admin.level;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * One of the games, as the pages of levels know it.
 *
 * @param mode the level's {@code mode}
 * @param file the HTML file under {@code admin/} with the templates of its form
 * @param starter the document of a new level
 * @param recognizes whether a level document is of this game
 */
public record AdminGameMode(
        String mode,
        String title,
        String file,
        Map<String, Object> starter,
        Predicate<Map<String, Object>> recognizes,
        LevelForm.Maker form,
        Thumbnail thumbnail) {
    /** The first of the modes stands in if none matches, as a level without a mode is a board. */
    public static AdminGameMode find(List<AdminGameMode> modes, Predicate<AdminGameMode> wanted) {
        return modes.stream().filter(wanted).findFirst().orElse(modes.get(0));
    }

    public interface Thumbnail {
        /** Fills a square. {@code annotated} tells what the level fixes from what is left to chance. */
        void draw(Theme theme, Element square, JsonValue level, boolean annotated);
    }
}
