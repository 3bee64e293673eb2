package dev.gemfall.rules;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.FieldReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a game is before its first input. Starting, resuming, replaying and simulating all {@link #open} one.
 *
 * @param rulesVersion the lowest version of the rules that can play it
 * @param kit null for a level that is played without one
 */
public record GameSpec(
        int rulesVersion, Level level, @Nullable Kit kit, int seed) {
    /** The version that added draws and the input {@code unrank}. */
    private static final int RANKED_SINCE = 2;

    /** The version that added starting bonuses. */
    public static final int BONUSES_SINCE = 2;

    /** @throws RulesTooOld if the game needs newer rules than these */
    public GameSpec {
        RulesTooOld.check(rulesVersion);
    }

    /** For a new game. Throws {@link BadDocument} if the level cannot be won with the kit. */
    public static GameSpec of(Level level, @Nullable Kit kit, int seed) {
        return new GameSpec(level.rulesVersion(), kit == null ? level : level.with(kit), kit, seed);
    }

    /**
     * Reads a game as the API gives it, from its {@code rulesVersion}, {@code level}, {@code config}, {@code sets} and
     * {@code seed}.
     *
     * @throws RulesTooOld if the game needs newer rules than these
     */
    public static GameSpec read(@Nullable Object game) {
        FieldReader fields = FieldReader.of(game, "A game");
        int rulesVersion = fields.whole("rulesVersion", 1, 1, Integer.MAX_VALUE);
        // Newer rules may have level keys that these would refuse.
        RulesTooOld.check(rulesVersion);
        Level level = Levels.readStored(fields.raw("level"));
        Kit kit = level.tiers() == 0 ? null : new Kit(fields.raw("config"), fields.list("sets"));
        int seed = fields.whole("seed", 0, Integer.MIN_VALUE, Integer.MAX_VALUE);
        fields.check();
        return new GameSpec(rulesVersion, level, kit, seed);
    }

    /** The same game, for inputs that may have draws. */
    public GameSpec ranked() {
        return new GameSpec(Math.max(rulesVersion, RANKED_SINCE), level, kit, seed);
    }

    /** Whether its rules have draws and the input {@code unrank}. */
    public static boolean hasRanking(int rulesVersion) {
        return rulesVersion >= RANKED_SINCE;
    }

    public String mode() {
        return level.mode();
    }

    /** Starts the game, and adds to {@code events} what happens before the first input. */
    public Game open(Stakes stakes, List<Event> events) {
        return (kit == null ? level : level.withStored(kit)).start(seed, stakes, events);
    }

    public Game open(Stakes stakes) {
        return open(stakes, new ArrayList<>());
    }
}
