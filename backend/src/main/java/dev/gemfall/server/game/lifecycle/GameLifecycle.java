package dev.gemfall.server.game.lifecycle;

import dev.gemfall.server.game.payout.WinPayout;
import dev.gemfall.server.game.room.Rooms;
import dev.gemfall.server.game.setup.GameSetup;
import dev.gemfall.server.game.setup.GameSetups;
import dev.gemfall.server.game.setup.UnplayedDeals;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.KitStore;
import dev.gemfall.server.game.store.OpenGame;
import dev.gemfall.server.game.store.OpenRoom;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.server.game.view.GameView;
import dev.gemfall.server.game.view.GameViewAssembler;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.server.economy.shop.OwnedObjectSets;
import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Starts and abandons games. */
@Service
public class GameLifecycle {
    private final GameStore store;
    private final GameCache live;
    private final GameViewAssembler views;
    private final GameSetups setups;
    private final OwnedObjectSets sets;
    private final KitStore kits;
    private final WinPayout payout;
    private final Wallet wallet;
    private final SeatStore seats;
    private final Rooms rooms;
    private final UnplayedDeals deals;
    private final Clock clock;

    GameLifecycle(
            GameStore store,
            GameCache live,
            GameViewAssembler views,
            GameSetups setups,
            OwnedObjectSets sets,
            KitStore kits,
            WinPayout payout,
            Wallet wallet,
            SeatStore seats,
            Rooms rooms,
            UnplayedDeals deals,
            Clock clock) {
        this.store = store;
        this.live = live;
        this.views = views;
        this.setups = setups;
        this.sets = sets;
        this.kits = kits;
        this.payout = payout;
        this.wallet = wallet;
        this.seats = seats;
        this.rooms = rooms;
        this.deals = deals;
        this.clock = clock;
    }

    public List<OpenGame> openTo(UUID player) {
        return store.openTo(player);
    }

    public Optional<OpenRoom> roomOf(UUID player) {
        return store.roomOf(player);
    }

    /** Abandons the player's open game of the same mode, unless this one cannot start. */
    @Transactional
    GameView start(Caller caller, String choice) {
        UUID player = caller.id();
        wallet.lock(player);
        GameSetup setup = setups.choose(player, choice);
        Level level = setup.revision().level();
        Kit kit = level.tiers() == 0 ? null : sets.kitFor(player, level.tiers());
        Game game = Replay.of(kit == null ? level : level.with(kit), setup.seed(), Stakes.REAL, List.of());
        StoredGame stored = StoredGame.of(setup, kit == null ? null : kits.pin(kit), game, clock.instant());
        StoredGame untouched = deals.findUntouched(caller, choice, stored)
                .map(store::findOfAnybody)
                .orElse(null);
        if (untouched != null && untouched.open()) {
            return views.own(player, untouched, game);
        }
        store.openTo(player).stream()
                .filter(open -> open.mode().equals(level.mode()))
                .forEach(open -> close(open.id()));
        if (untouched == null) {
            store.create(stored, player, level.mode(), game.status());
            deals.record(caller, choice, stored.id());
        } else {
            stored = store.reopen(untouched.id());
        }
        seats.take(player, stored, Seat.FIRST, setup.costsLife());
        // Painted lines can win a level before its first move.
        payout.settle(stored, game, seats.in(stored.id()));
        return views.own(player, stored, game);
    }

    @Transactional
    void abandon(UUID player, UUID id) {
        wallet.lock(player);
        if (store.find(id, player).isCoOp()) {
            rooms.leave(player, id);
        } else {
            close(id);
            store.giveUp(id);
        }
    }

    Input hint(UUID player, UUID id) {
        StoredGame stored = store.find(id, player);
        if (stored.takesInputs() && stored.isUnaided()) {
            throw new Problem(ErrorCode.UNAIDED_ONLY, "The attempt that ranks gets no hints.");
        }
        Input hint = stored.takesInputs() ? Hints.next(live.copyOf(stored)) : null;
        if (hint == null) {
            throw new Problem(ErrorCode.GAME_OVER, "The game is over, so there is no move to suggest.");
        }
        return hint;
    }

    /** The caller's transaction holds the wallets of its players. */
    void close(UUID game) {
        store.abandon(game).ifPresent(closed -> {
            seats.in(game).forEach(seat -> seats.returnUnusedStake(seat, closed));
            if (closed.shared()) {
                store.changed(game);
            }
        });
    }
}
