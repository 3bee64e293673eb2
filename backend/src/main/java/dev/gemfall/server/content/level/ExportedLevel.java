package dev.gemfall.server.content.level;

import dev.gemfall.rules.pool.level.PoolLevel;
import java.util.List;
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

    public static final List<String> MODES = List.of("match", PoolLevel.MODE);

    /** Tells from any document, valid or not. */
    public static String modeOf(Map<String, Object> document) {
        return PoolLevel.isOne(document) ? PoolLevel.MODE : MODES.get(0);
    }

    /** The draft if there is one. */
    public Map<String, Object> latest() {
        return Objects.requireNonNull(draft == null ? published : draft);
    }
}
