package dev.gemfall.server.content.level;

import dev.gemfall.rules.game.Level;
import dev.gemfall.server.core.language.NameField;
import java.util.Map;

/** One version of a level, which never changes: its document, and the rules' reading of it.
 *
 * @param edition shared by the level's revisions that play alike, so that their scores can be compared
 */
public record LevelRevision(long id, String levelId, int edition, Map<String, Object> document, Level level) {
    /** The document as players' apps get it, with its name in the request's language. */
    public Map<String, Object> forPlayers() {
        Map<String, Object> shown = NameField.withoutTranslations(document);
        NameField.NAME.in(document).ifPresent(name -> shown.put(NameField.NAME.key(), name));
        return shown;
    }
}
