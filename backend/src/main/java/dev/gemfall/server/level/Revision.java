package dev.gemfall.server.level;

import dev.gemfall.rules.game.Level;
import java.util.Map;

/** One version of a level, which never changes: its document, and the rules' reading of it. */
public record Revision(long id, String levelId, Map<String, Object> document, Level level) {}
