package dev.gemfall.server.play;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.level.Revision;
import dev.gemfall.server.ranking.Leaderboard;
import dev.gemfall.server.ranking.Rankings;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.time.Clock;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Shows games: to their players, and as replays to whoever finds them on a leaderboard. */
@Component
class GameViews {
    private final GameStore store;
    private final LiveGames live;
    private final LevelCatalogue levels;
    private final Kits kits;
    private final Rewards rewards;
    private final Boosters boosters;
    private final Rankings rankings;
    private final Clock clock;

    GameViews(
            GameStore store,
            LiveGames live,
            LevelCatalogue levels,
            Kits kits,
            Rewards rewards,
            Boosters boosters,
            Rankings rankings,
            Clock clock) {
        this.store = store;
        this.live = live;
        this.levels = levels;
        this.kits = kits;
        this.rewards = rewards;
        this.boosters = boosters;
        this.rankings = rankings;
        this.clock = clock;
    }

    GameView own(UUID player, UUID id) {
        StoredGame stored = store.find(id, player);
        return of(player, stored, live.copyOf(stored), rewards.paid(stored, player));
    }

    GameView of(UUID player, StoredGame stored, Game game, Reward reward) {
        Terms terms = stored.open()
                ? new Terms(
                        rewards.paidBefore(stored, player),
                        rewards.cap(stored, player),
                        boosters.priceOfExtra(stored),
                        stored.isUnaided())
                : null;
        return view(stored, game, terms, reward);
    }

    /** What it paid is its player's business. */
    GameView replay(UUID id) {
        Leaderboard board = rankings.boardShowing(id)
                .orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_GAME, "No leaderboard shows a game with this id."));
        if (board.hidesReplays(clock)) {
            throw new Problem(ErrorCode.REPLAY_HIDDEN, "The replays of today's challenge show from midnight UTC.");
        }
        StoredGame stored = store.findOfAnybody(id);
        Game game = live.copyOf(stored);
        return view(stored, game, null, new Reward(0, game.stars()));
    }

    private GameView view(StoredGame stored, Game game, @Nullable Terms terms, Reward reward) {
        Revision revision = levels.revision(stored.revisionId());
        Kit kit = kits.of(stored);
        return new GameView(
                stored.id(),
                stored.kind(),
                revision.level().mode(),
                revision.levelId(),
                stored.seed(),
                stored.rulesVersion(),
                revision.document(),
                kit == null ? null : kit.config(),
                kit == null ? null : kit.sets(),
                stored.sequence(),
                store.inputs(stored.id(), 0, stored.sequence()),
                game.state(),
                stored.open(),
                terms,
                reward);
    }
}
