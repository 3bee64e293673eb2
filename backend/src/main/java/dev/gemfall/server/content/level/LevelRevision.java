package dev.gemfall.server.content.level;

import dev.gemfall.rules.game.Level;
import java.util.Map;

/** One version of a level, which never changes: its document, and the rules' reading of it. */
public record LevelRevision(long id, String levelId, Map<String, Object> document, Level level) {}
