package dev.gemfall.server.play;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.server.database.Locks;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.level.ListedLevel;
import dev.gemfall.server.level.Revision;
import dev.gemfall.server.progress.Progress;
import dev.gemfall.server.web.Problem;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Starts, shows and abandons games. */
@Service
public class Games {
    private final GameStore store;
    private final LiveGames live;
    private final LevelCatalogue levels;
    private final Progress progress;
    private final Rewards rewards;
    private final Locks locks;
    private final Seeds seeds;

    Games(
            GameStore store,
            LiveGames live,
            LevelCatalogue levels,
            Progress progress,
            Rewards rewards,
            Locks locks,
            Seeds seeds) {
        this.store = store;
        this.live = live;
        this.levels = levels;
        this.progress = progress;
        this.rewards = rewards;
        this.locks = locks;
        this.seeds = seeds;
    }

    public List<OpenGame> openTo(UUID player) {
        return store.openTo(player);
    }

    /** Abandons the player's open game of the same mode. */
    @Transactional
    GameView start(UUID player, String levelId) {
        ListedLevel level = levels.find(levelId);
        if (!progress.isUnlocked(player, level)) {
            throw new Problem(HttpStatus.FORBIDDEN, "level_locked", "Win the level before this one first.");
        }
        int seed = seeds.next();
        Game game = Replay.of(level.revision().level(), seed, Stakes.REAL, List.of());
        locks.hold("games of " + player);
        store.abandonOpen(player, level.mode());
        StoredGame stored = store.create(player, level, seed, game.status());
        // Painted lines can win a level before its first move.
        return view(stored, game, rewards.settle(stored, game, player));
    }

    GameView show(UUID player, UUID id) {
        StoredGame stored = store.find(id, player);
        return view(stored, live.copyOf(stored), rewards.paid(stored, player));
    }

    void abandon(UUID player, UUID id) {
        store.abandon(store.find(id, player).id());
    }

    Input hint(UUID player, UUID id) {
        StoredGame stored = store.find(id, player);
        Input hint = stored.open() ? Hints.next(live.copyOf(stored)) : null;
        if (hint == null) {
            throw new Problem(HttpStatus.CONFLICT, "game_over", "The game is over, so there is no move to suggest.");
        }
        return hint;
    }

    private GameView view(StoredGame stored, Game game, Reward reward) {
        Revision revision = levels.revision(stored.revisionId());
        return new GameView(
                stored.id(),
                revision.levelId(),
                stored.seed(),
                stored.rulesVersion(),
                revision.document(),
                stored.sequence(),
                store.inputs(stored.id(), 0, stored.sequence()),
                game.state(),
                stored.open(),
                reward);
    }
}
