package dev.gemfall.server.game.room;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelRevision;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.game.setup.GameCreator;
import dev.gemfall.server.game.setup.GameSetup;
import dev.gemfall.server.game.setup.GameSetupResolver;
import dev.gemfall.server.game.store.GameLinkStore;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.OpenRoom;
import dev.gemfall.server.game.store.PlayerGames;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.server.game.view.GameView;
import dev.gemfall.server.game.view.GameViewAssembler;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Opens, joins and leaves co-op games. A player is in one room at a time, and a room belongs to nobody. */
@Service
public class Rooms {
    private final GameStore store;
    private final PlayerGames playerGames;
    private final SeatStore seats;
    private final GameLinkStore links;
    private final GameViewAssembler views;
    private final GameSetupResolver setups;
    private final GameCreator creator;
    private final LevelCatalogue levels;
    private final Wallet wallet;

    Rooms(
            GameStore store,
            PlayerGames playerGames,
            SeatStore seats,
            GameLinkStore links,
            GameViewAssembler views,
            GameSetupResolver setups,
            GameCreator creator,
            LevelCatalogue levels,
            Wallet wallet) {
        this.store = store;
        this.playerGames = playerGames;
        this.seats = seats;
        this.links = links;
        this.views = views;
        this.setups = setups;
        this.creator = creator;
        this.levels = levels;
        this.wallet = wallet;
    }

    /** Leaves the player's other room, unless this one cannot open. */
    @Transactional
    GameView open(Caller caller, String level) {
        UUID player = caller.id();
        wallet.lock(player);
        GameSetup setup = setups.together(player, level);
        Game game = setup.spec().open(Stakes.REAL);
        if (game.status() != Status.PLAYING) {
            throw new Problem(ErrorCode.NOT_FOR_COOP, "This level is over before its first move.");
        }
        playerGames.roomOf(player).ifPresent(other -> leave(player, other.game()));
        StoredGame stored = creator.create(caller, setup, creator.prepare(setup, game));
        links.make(stored.id(), true);
        return sit(player, stored, Seat.FIRST, setup.costsLife());
    }

    /** Changes nothing for one who has a seat already. Leaves their other room, unless they cannot join this one. */
    @Transactional
    GameView join(UUID player, String invitation) {
        wallet.lock(player);
        UUID id = links.invitedTo(invitation);
        Optional<UUID> other = playerGames.roomOf(player).map(OpenRoom::game);
        store.hold(List.of(id, other.orElse(id)));
        StoredGame stored = store.findOfAnybody(id);
        List<Seat> taken = seats.in(id);
        if (Seat.of(player, taken).isPresent()) {
            return views.own(player, id);
        }
        if (!stored.isBeingPlayed()) {
            throw new Problem(ErrorCode.ROOM_CLOSED, "This game is over, or all its players have left.");
        }
        LevelRevision revision = levels.revision(stored.revisionId());
        setups.begin(player, revision.levelId());
        int number = IntStream.range(0, Seat.IN_A_ROOM)
                .filter(free -> taken.stream().noneMatch(seat -> seat.number() == free))
                .findFirst()
                .orElseThrow(() -> new Problem(ErrorCode.ROOM_FULL, "All " + Seat.IN_A_ROOM + " seats are taken."));
        other.ifPresent(game -> leave(player, game));
        return sit(player, stored, number, stored.kind().costsLife(revision.level()));
    }

    /** The caller holds the player's wallet. The last to leave abandons the game, and stays on its record. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void leave(UUID player, UUID id) {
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

    private GameView sit(UUID player, StoredGame stored, int number, boolean costsLife) {
        seats.take(player, stored, number, costsLife);
        store.changed(stored.id());
        return views.own(player, stored.id());
    }
}
