package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.Map;

/**
 * One of the games, as the pages of levels know it.
 *
 * @param mode the level's {@code mode}
 * @param file the HTML file under {@code admin/} with the templates of its form
 * @param starter the document of a new level
 * @param preview as {@code thumbnail}, but tells what the level fixes from what is left to chance
 */
public record AdminGameMode(
        String mode,
        String title,
        String file,
        Map<String, Object> starter,
        LevelForm.Maker form,
        Thumbnail thumbnail,
        Thumbnail preview) {
    public interface Thumbnail {
        /** Fills a square. */
        void draw(PageContext visit, Element square, JsonValue level);
    }
}
