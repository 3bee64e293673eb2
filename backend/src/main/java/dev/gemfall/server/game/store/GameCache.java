package dev.gemfall.server.game.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Recently played games, so that an input need not replay all before it. The database is the only truth: what is kept
 * here is committed, never changed, and at worst behind.
 */
@Component
public class GameCache {
    private static final int MOST_GAMES = 20_000;

    /** How far back {@link #copyAt} reaches. */
    public static final int MOST_INPUTS_BACK = 64;

    private final InputLog log;
    private final GameSpecStore specs;
    private final Cache<UUID, Snapshot> latest = newCache();

    /** Follows a co-op game at a distance, so that going back never replays it from its start. */
    private final Cache<UUID, Snapshot> trailing = newCache();

    GameCache(InputLog log, GameSpecStore specs) {
        this.log = log;
        this.specs = specs;
    }

    /** Only one that was played on this node, not replayed, has a position. */
    private record Snapshot(
            int sequence, Game game, @Nullable CachedGame position) {}

    /** The game after exactly the inputs that its row counts, for the caller alone to play on. */
    public Game copyOf(StoredGame stored) {
        return copy(latest, stored, stored.sequence());
    }

    /** The game as it was a few inputs ago. */
    public Game copyAt(StoredGame stored, int sequence) {
        int trail = Math.max(0, stored.sequence() - MOST_INPUTS_BACK);
        Game game = copy(trailing, stored, trail);
        Replay.onto(game, log.inputs(stored.id(), trail, sequence));
        return game;
    }

    /** Call this only after the commit, and do not play on the game again. */
    public void keep(CachedGame position) {
        keep(latest, position.stored().id(), new Snapshot(position.stored().sequence(), position.game(), position));
    }

    /** Where this node last left a game. The database may have moved on since. */
    public Optional<CachedGame> lastPosition(UUID game) {
        return Optional.ofNullable(latest.getIfPresent(game)).map(Snapshot::position);
    }

    private Game copy(Cache<UUID, Snapshot> snapshots, StoredGame stored, int sequence) {

        Snapshot known = snapshots.getIfPresent(stored.id());
        if (known == null || known.sequence() > sequence) {
            known = new Snapshot(0, specs.of(stored).open(Stakes.REAL), null);
        }
        Game game = known.game().copy();
        if (known.sequence() < sequence) {
            log.pages(stored.id(), known.sequence(), sequence).forEach(page -> Replay.onto(game, page));
            keep(snapshots, stored.id(), new Snapshot(sequence, game.copy(), null));
        }
        return game;
    }

    private static void keep(Cache<UUID, Snapshot> snapshots, UUID id, Snapshot snapshot) {
        snapshots.asMap().merge(id, snapshot, (a, b) -> a.sequence() > b.sequence() ? a : b);
    }

    private static Cache<UUID, Snapshot> newCache() {
        return Caffeine.newBuilder()
                .maximumSize(MOST_GAMES)
                // Games differ a hundredfold in size, so their number alone does not keep them within the heap.
                .softValues()
                .expireAfterAccess(Duration.ofMinutes(15))
                .build();
    }
}
