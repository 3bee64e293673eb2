package dev.gemfall.server.play;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.server.shop.OwnedSets;
import dev.gemfall.server.wallet.Wallet;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Starts and abandons games. */
@Service
public class Games {
    private final GameStore store;
    private final LiveGames live;
    private final GameViews views;
    private final Rounds rounds;
    private final OwnedSets sets;
    private final Kits kits;
    private final Rewards rewards;
    private final Wallet wallet;
    private final Seats seats;
    private final Rooms rooms;
    private final Deals deals;
    private final Clock clock;

    Games(
            GameStore store,
            LiveGames live,
            GameViews views,
            Rounds rounds,
            OwnedSets sets,
            Kits kits,
            Rewards rewards,
            Wallet wallet,
            Seats seats,
            Rooms rooms,
            Deals deals,
            Clock clock) {
        this.store = store;
        this.live = live;
        this.views = views;
        this.rounds = rounds;
        this.sets = sets;
        this.kits = kits;
        this.rewards = rewards;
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
        Round round = rounds.choose(player, choice);
        Level level = round.revision().level();
        Kit kit = level.tiers() == 0 ? null : sets.kitFor(player, level.tiers());
        Game game = Replay.of(kit == null ? level : level.with(kit), round.seed(), Stakes.REAL, List.of());
        StoredGame stored = StoredGame.of(round, kit == null ? null : kits.pin(kit), game, clock.instant());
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
        seats.take(player, stored, Seat.FIRST, round.costsLife());
        // Painted lines can win a level before its first move.
        rewards.settle(stored, game, seats.in(stored.id()));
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
