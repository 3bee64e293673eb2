package dev.gemfall.server.play;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * Recently played games, so that an input need not replay all before it. The database is the only truth: what is kept
 * here is committed, never changed, and at worst behind.
 */
@Component
class LiveGames {
    private static final int MOST_GAMES = 20_000;

    private final GameStore store;
    private final LevelCatalogue levels;
    private final Kits kits;
    private final Cache<UUID, Snapshot> snapshots = Caffeine.newBuilder()
            .maximumSize(MOST_GAMES)
            .expireAfterAccess(Duration.ofMinutes(15))
            .build();

    LiveGames(GameStore store, LevelCatalogue levels, Kits kits) {
        this.kits = kits;
        this.store = store;
        this.levels = levels;
    }

    private record Snapshot(int sequence, Game game) {}

    /** The game after exactly the inputs that its row counts, for the caller alone to play on. */
    Game copyOf(StoredGame stored) {
        if (stored.rulesVersion() != Levels.RULES_VERSION) {
            // Other rules would replay it into a different game.
            throw new Problem(
                    ErrorCode.OTHER_RULES_VERSION, "This server lacks the rules that the game was started under.");
        }
        Snapshot known = snapshots.getIfPresent(stored.id());
        if (known == null || known.sequence() > stored.sequence()) {
            Level level = levels.revision(stored.revisionId()).level();
            Kit kit = kits.of(stored);
            known = new Snapshot(
                    0, Replay.of(kit == null ? level : level.with(kit), stored.seed(), Stakes.REAL, List.of()));
        }
        Game game = known.game().copy();
        if (known.sequence() < stored.sequence()) {
            Replay.onto(game, store.inputs(stored.id(), known.sequence(), stored.sequence()));
            keep(stored.id(), stored.sequence(), game.copy());
        }
        return game;
    }

    /** Call this only after the commit, and do not play on the game again. */
    void keep(UUID id, int sequence, Game game) {
        snapshots.asMap().merge(id, new Snapshot(sequence, game), (a, b) -> a.sequence() >= b.sequence() ? a : b);
    }
}
