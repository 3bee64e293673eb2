package dev.gemfall.server.content.level;

import dev.gemfall.rules.game.Level;
import dev.gemfall.server.core.language.ContentName;
import java.util.Map;

/** One version of a level, which never changes: its document, and the rules' reading of it.
 *
 * @param edition shared by the level's revisions that play alike, so that their scores can be compared
 */
public record LevelRevision(long id, String levelId, int edition, Map<String, Object> document, Level level) {
    /** The document as players' apps get it. */
    public Map<String, Object> forPlayers() {
        return ContentName.translatable(document);
    }
}
