package dev.gemfall.rules;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.pool.PoolRules;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.FieldReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a level document of any mode. */
public final class Levels {
    /**
     * The newest version that these rules play; they also play all earlier ones. A new version only adds inputs or level
     * keys, so what an older input does never changes.
     */
    public static final int RULES_VERSION = 1;

    private Levels() {}

    /**
     * Reads a plain tree, as a JSON parser gives it. A pool level is yet to be given its {@link Level#with kit}.
     *
     * @throws BadDocument with every fault that the document has
     */
    public static Level read(@Nullable Object document) {
        FieldReader fields = FieldReader.of(document, "A level");
        fields.choice("mode", List.of(MatchLevel.MODE, PoolLevel.MODE));
        fields.check();
        return PoolLevel.isOne(document)
                ? PoolRules.of(PoolLevel.read(document))
                : new MatchRules(MatchLevelReader.read(document));
    }

    /** Reads a level that was accepted earlier, perhaps by another release. */
    public static Level readStored(@Nullable Object document) {
        return read(document);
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
        public @Nullable String chapter() {
            return level.chapter();
        }

        @Override
        public List<String> lessons() {
            return level.presentation().lessons();
        }

        @Override
        public List<Fault> warnings() {
            return level.warnings();
        }

        @Override
        public boolean suitsCoOp() {
            return level.goals().seconds() == 0;
        }

        @Override
        public Game start(int seed, Stakes stakes, List<Event> events) {
            return MatchGame.start(level, seed, stakes, events);
        }
    }
}
