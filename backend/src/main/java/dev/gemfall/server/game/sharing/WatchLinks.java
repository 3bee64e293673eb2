package dev.gemfall.server.game.sharing;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.GameLinkStore;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Lets a game's players open it to watchers, and close it again. */
@Service
class WatchLinks {
    private final GameStore store;
    private final GameLinkStore links;
    private final SeatStore seats;
    private final Clock clock;

    WatchLinks(GameStore store, GameLinkStore links, SeatStore seats, Clock clock) {
        this.seats = seats;
        this.store = store;
        this.links = links;
        this.clock = clock;
    }

    @Transactional
    String share(UUID player, UUID id) {
        StoredGame stored = hold(player, id);
        if (stored.kind() == GameKind.DAILY
                && !LocalDate.ofInstant(stored.startedAt(), ZoneOffset.UTC).isBefore(LocalDate.now(clock))) {
            throw new Problem(ErrorCode.REPLAY_HIDDEN, "A game of today's challenge can be shared from midnight UTC.");
        }
        String link = links.make(id, false);
        store.changed(id);
        return link;
    }

    @Transactional
    void stop(UUID player, UUID id) {
        hold(player, id);
        links.withdraw(id);
        store.changed(id);
    }

    private StoredGame hold(UUID player, UUID id) {
        StoredGame stored = store.find(id, player);
        store.hold(List.of(id));
        if (Seat.of(player, seats.in(id)).isEmpty()) {
            throw new Problem(ErrorCode.NO_SUCH_GAME, "You have left this game, so it is no longer yours to share.");
        }
        return stored;
    }
}
