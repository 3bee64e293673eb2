package dev.gemfall.server.game.view;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelRevision;
import dev.gemfall.server.economy.shop.ShopObjectSet;
import dev.gemfall.server.game.payout.PayoutTerms;
import dev.gemfall.server.game.payout.Reward;
import dev.gemfall.server.game.payout.Terms;
import dev.gemfall.server.game.payout.WinStreak;
import dev.gemfall.server.game.payout.WinStreaks;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.GameLinkStore;
import dev.gemfall.server.game.store.GameSpecStore;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.InputLog;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gathers what the API shows of a game, for one of its players or for a stranger. */
@Component
public class GameViewAssembler {
    private final GameStore store;
    private final InputLog log;
    private final SeatStore seats;
    private final GameLinkStore links;
    private final GameCache cache;
    private final LevelCatalogue levels;
    private final GameSpecStore specs;
    private final PayoutTerms payouts;
    private final WinStreaks streaks;

    GameViewAssembler(
            GameStore store,
            InputLog log,
            SeatStore seats,
            GameLinkStore links,
            GameCache cache,
            LevelCatalogue levels,
            GameSpecStore specs,
            PayoutTerms payouts,
            WinStreaks streaks) {
        this.store = store;
        this.log = log;
        this.seats = seats;
        this.links = links;
        this.cache = cache;
        this.levels = levels;
        this.specs = specs;
        this.payouts = payouts;
        this.streaks = streaks;
    }

    public GameView own(UUID player, UUID id) {
        StoredGame stored = store.find(id, player);
        return own(player, stored, cache.copyOf(stored), streaks.in(stored, player));
    }

    /** For a caller who knows the run of wins {@link WinStreaks#in} the game already. */
    public GameView own(UUID player, StoredGame stored, Game game, WinStreak streak) {
        return view(stored, game, player, payouts.of(stored, player), payouts.paid(stored, player), streak);
    }

    /** What it paid is its players' business. */
    public GameView forStranger(StoredGame stored) {
        Game game = cache.copyOf(stored);
        return view(stored, game, null, null, new Reward(0, game.stars()), WinStreak.NONE);
    }

    private GameView view(
            StoredGame stored,
            Game game,
            @Nullable UUID player,
            @Nullable Terms terms,
            Reward reward,
            WinStreak streak) {
        List<Seat> taken = seats.in(stored.id());
        Integer seat =
                player == null ? null : Seat.of(player, taken).map(Seat::number).orElse(null);
        List<GameLinkStore.Link> shared = player != null && stored.shared() ? links.to(stored.id()) : List.of();
        LevelRevision revision = levels.revision(stored.revisionId());
        Kit kit = specs.of(stored).kit();
        boolean takesBonuses = !stored.hasMove() && revision.level().takesStartingBonuses();
        return new GameView(
                stored.id(),
                stored.kind(),
                stored.mode(),
                revision.levelId(),
                stored.seed(),
                stored.rulesVersion(),
                revision.forPlayers(),
                kit == null ? null : kit.config(),
                kit == null
                        ? null
                        : kit.sets().stream().map(ShopObjectSet::forPlayers).toList(),
                stored.sequence(),
                log.first(stored.id(), stored.sequence()),
                game.state(),
                stored.open(),
                stored.ranked(),
                terms,
                reward,
                streak.wins(),
                takesBonuses ? streak.freeBonuses() : List.of(),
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
