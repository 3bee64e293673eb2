package dev.gemfall.rules;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a level document of any mode. */
public final class Levels {
    /** Games pin this. A change to what any input does needs a new version, so that stored games still replay. */
    public static final int RULES_VERSION = 1;

    private Levels() {}

    /**
     * Reads a plain tree, as a JSON parser gives it.
     *
     * @throws BadDocument with every fault that the document has
     */
    public static Level read(@Nullable Object document) {
        return new MatchRules(MatchLevelReader.read(document));
    }

    private record MatchRules(MatchLevel level) implements Level {
        @Override
        public String mode() {
            return MatchLevel.MODE;
        }

        @Override
        public @Nullable String name() {
            return level.name();
        }

        @Override
        public List<Fault> warnings() {
            return level.warnings();
        }

        @Override
        public Game start(int seed, Stakes stakes, List<Event> events) {
            return MatchGame.start(level, seed, stakes, events);
        }
    }
}
