package dev.gemfall.server.content.level;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All of a level that moves from one server to another.
 *
 * @param published the document that is played, or last was; null for a draft
 * @param draft work that is not published yet, and need not be valid
 */
public record ExportedLevel(
        String id,
        LevelStatus status,
        @Nullable Map<String, Object> published,
        @Nullable Map<String, Object> draft) {

    /** The draft if there is one. */
    public Map<String, Object> latest() {
        return Objects.requireNonNull(draft == null ? published : draft);
    }
}
