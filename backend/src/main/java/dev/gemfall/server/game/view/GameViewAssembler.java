package dev.gemfall.server.game.view;

import dev.gemfall.server.game.payout.BoosterPayment;
import dev.gemfall.server.game.payout.Reward;
import dev.gemfall.server.game.payout.Terms;
import dev.gemfall.server.game.payout.WinPayout;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.GameLinkStore;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.InputLog;
import dev.gemfall.server.game.store.KitStore;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelRevision;
import dev.gemfall.server.standing.ranking.LeaderboardKey;
import dev.gemfall.server.standing.ranking.LeaderboardWriter;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Shows games: to their players, to whoever has a link, and to whoever finds them on a leaderboard. */
@Component
public class GameViewAssembler {
    private final GameStore store;
    private final InputLog log;
    private final SeatStore seats;
    private final GameLinkStore links;
    private final GameCache live;
    private final LevelCatalogue levels;
    private final KitStore kits;
    private final WinPayout payout;
    private final BoosterPayment boosters;
    private final LeaderboardWriter leaderboards;
    private final Clock clock;

    GameViewAssembler(
            GameStore store,
            InputLog log,
            SeatStore seats,
            GameLinkStore links,
            GameCache live,
            LevelCatalogue levels,
            KitStore kits,
            WinPayout payout,
            BoosterPayment boosters,
            LeaderboardWriter leaderboards,
            Clock clock) {
        this.store = store;
        this.log = log;
        this.seats = seats;
        this.links = links;
        this.live = live;
        this.levels = levels;
        this.kits = kits;
        this.payout = payout;
        this.boosters = boosters;
        this.leaderboards = leaderboards;
        this.clock = clock;
    }

    public GameView own(UUID player, UUID id) {
        StoredGame stored = store.find(id, player);
        return own(player, stored, live.copyOf(stored));
    }

    public GameView own(UUID player, StoredGame stored, Game game) {
        Terms terms = stored.open()
                ? new Terms(
                        payout.paidBefore(stored, player),
                        payout.cap(stored, player),
                        boosters.priceOfExtra(stored),
                        stored.isUnaided())
                : null;
        return view(stored, game, player, terms, payout.paid(stored, player));
    }

    public GameView watch(String link) {
        return forStranger(store.findOfAnybody(links.find(link).gameId()));
    }

    public GameView replay(UUID caller, UUID id) {
        Optional<StoredGame> own = store.lookFor(id, caller);
        if (own.isPresent()) {
            return own(caller, own.get(), live.copyOf(own.get()));
        }
        LeaderboardKey board = leaderboards.boardShowing(id)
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
        List<GameLinkStore.Link> shared = player != null && stored.shared() ? links.to(stored.id()) : List.of();
        LevelRevision revision = levels.revision(stored.revisionId());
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

    private static @Nullable String secret(List<GameLinkStore.Link> links, boolean invitation) {
        return links.stream()
                .filter(link -> link.invitation() == invitation)
                .map(GameLinkStore.Link::secret)
                .findFirst()
                .orElse(null);
    }
}
