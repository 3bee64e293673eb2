package dev.gemfall.server.play;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.wallet.Wallet;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Opens, joins and leaves co-op games. A player is in one room at a time, and a room belongs to nobody. */
@Service
class Rooms {
    private final GameStore store;
    private final Seats seats;
    private final Links links;
    private final GameViews views;
    private final Rounds rounds;
    private final Deals deals;
    private final Wallet wallet;
    private final Clock clock;

    Rooms(
            GameStore store,
            Seats seats,
            Links links,
            GameViews views,
            Rounds rounds,
            Deals deals,
            Wallet wallet,
            Clock clock) {
        this.store = store;
        this.seats = seats;
        this.links = links;
        this.views = views;
        this.rounds = rounds;
        this.deals = deals;
        this.wallet = wallet;
        this.clock = clock;
    }

    /** Leaves the player's other room, unless this one cannot open. */
    @Transactional
    GameView open(Caller caller, String level) {
        UUID player = caller.id();
        wallet.lock(player);
        Round round = rounds.together(player, level);
        Game game = Replay.of(round.revision().level(), round.seed(), Stakes.REAL, List.of());
        if (game.status() != Status.PLAYING) {
            throw new Problem(ErrorCode.NOT_FOR_COOP, "This level is over before its first move.");
        }
        store.roomOf(player).ifPresent(other -> leave(player, other.game()));
        StoredGame stored = StoredGame.of(round, null, game, clock.instant());
        store.create(stored, player, round.revision().level().mode(), game.status());
        deals.record(caller, level, stored.id());
        links.make(stored.id(), true);
        return sit(player, stored, Seat.FIRST, round);
    }

    /** Changes nothing for one who has a seat already. Leaves their other room, unless they cannot join this one. */
    @Transactional
    GameView join(UUID player, String invitation) {
        wallet.lock(player);
        UUID id = invitedTo(invitation);
        Optional<UUID> other = store.roomOf(player).map(OpenRoom::game);
        store.hold(List.of(id, other.orElse(id)));
        StoredGame stored = store.findOfAnybody(id);
        List<Seat> taken = seats.in(id);
        if (Seat.of(player, taken).isPresent()) {
            return views.own(player, id);
        }
        if (!store.isBeingPlayed(id)) {
            throw new Problem(ErrorCode.ROOM_CLOSED, "This game is over, or all its players have left.");
        }
        Round round = rounds.joining(player, stored);
        int number = IntStream.range(0, Seat.IN_A_ROOM)
                .filter(free -> taken.stream().noneMatch(seat -> seat.number() == free))
                .findFirst()
                .orElseThrow(() -> new Problem(ErrorCode.ROOM_FULL, "All " + Seat.IN_A_ROOM + " seats are taken."));
        other.ifPresent(game -> leave(player, game));
        return sit(player, stored, number, round);
    }

    Invitation describe(UUID player, String invitation) {
        StoredGame stored = store.findOfAnybody(invitedTo(invitation));
        List<Seat> taken = seats.in(stored.id());
        return new Invitation(
                stored.id(),
                rounds.levelOf(stored),
                store.isBeingPlayed(stored.id()),
                rounds.mayJoin(player, stored),
                Seat.IN_A_ROOM - taken.size(),
                Seat.show(taken),
                Seat.of(player, taken).map(Seat::number).orElse(null));
    }

    /** The caller holds the player's wallet. The last to leave abandons the game, and stays on its record. */
    @Transactional(propagation = Propagation.MANDATORY)
    void leave(UUID player, UUID id) {
        store.hold(List.of(id));
        StoredGame stored = store.findOfAnybody(id);
        List<Seat> taken = seats.in(id);
        Seat.of(player, taken).filter(seat -> stored.open()).ifPresent(seat -> {
            seats.returnUnusedStake(seat, stored);
            if (taken.size() == 1) {
                store.abandon(id);
            } else {
                seats.vacate(player, id);
            }
            store.changed(id);
        });
    }

    private GameView sit(UUID player, StoredGame stored, int number, Round round) {
        seats.take(player, stored, number, round.costsLife());
        store.changed(stored.id());
        return views.own(player, stored.id());
    }

    /** A link for watchers tells nothing of the room. */
    private UUID invitedTo(String invitation) {
        Links.Link link = links.find(invitation);
        if (!link.invitation()) {
            throw Links.noSuchLink();
        }
        return link.gameId();
    }
}
