package dev.gemfall.server.play;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.level.Revision;
import dev.gemfall.server.ranking.Leaderboard;
import dev.gemfall.server.ranking.Rankings;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Shows games: to their players, to whoever has a link, and to whoever finds them on a leaderboard. */
@Component
class GameViews {
    private final GameStore store;
    private final InputLog log;
    private final Seats seats;
    private final Links links;
    private final LiveGames live;
    private final LevelCatalogue levels;
    private final Kits kits;
    private final Rewards rewards;
    private final Boosters boosters;
    private final Rankings rankings;
    private final Clock clock;

    GameViews(
            GameStore store,
            InputLog log,
            Seats seats,
            Links links,
            LiveGames live,
            LevelCatalogue levels,
            Kits kits,
            Rewards rewards,
            Boosters boosters,
            Rankings rankings,
            Clock clock) {
        this.store = store;
        this.log = log;
        this.seats = seats;
        this.links = links;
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
        return own(player, stored, live.copyOf(stored));
    }

    GameView own(UUID player, StoredGame stored, Game game) {
        Terms terms = stored.open()
                ? new Terms(
                        rewards.paidBefore(stored, player),
                        rewards.cap(stored, player),
                        boosters.priceOfExtra(stored),
                        stored.isUnaided())
                : null;
        return view(stored, game, player, terms, rewards.paid(stored, player));
    }

    GameView watch(String link) {
        return forStranger(store.findOfAnybody(links.find(link).gameId()));
    }

    GameView replay(UUID caller, UUID id) {
        Optional<StoredGame> own = store.lookFor(id, caller);
        if (own.isPresent()) {
            return own(caller, own.get(), live.copyOf(own.get()));
        }
        Leaderboard board = rankings.boardShowing(id)
                .orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_GAME, "No leaderboard shows a game with this id."));
        if (board.hidesReplays(clock)) {
            throw new Problem(ErrorCode.REPLAY_HIDDEN, "The replays of today's challenge show from midnight UTC.");
        }
        return forStranger(store.findOfAnybody(id));
    }

    /** What it paid is its players' business. */
    private GameView forStranger(StoredGame stored) {
        Game game = live.copyOf(stored);
        return view(stored, game, null, null, new Reward(0, game.stars()));
    }

    private GameView view(StoredGame stored, Game game, @Nullable UUID player, @Nullable Terms terms, Reward reward) {
        List<Seat> taken = seats.in(stored.id());
        Integer seat =
                player == null ? null : Seat.of(player, taken).map(Seat::number).orElse(null);
        List<Links.Link> shared = player != null && stored.shared() ? links.to(stored.id()) : List.of();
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
                log.first(stored.id(), stored.sequence()),
                game.state(),
                stored.open(),
                terms,
                reward,
                stored.isCoOp() && game.status() != Status.PLAYING ? seats.atTheEndOf(stored.id()) : Seat.show(taken),
                seat,
                secret(shared, false),
                secret(shared, true));
    }

    private static @Nullable String secret(List<Links.Link> links, boolean invitation) {
        return links.stream()
                .filter(link -> link.invitation() == invitation)
                .map(Links.Link::secret)
                .findFirst()
                .orElse(null);
    }
}
