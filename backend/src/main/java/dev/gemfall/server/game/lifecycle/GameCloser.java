package dev.gemfall.server.game.lifecycle;

import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.game.room.Rooms;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.PlayerGames;
import dev.gemfall.server.game.store.SeatStore;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Abandons games, and returns the life of one that has no move. */
@Service
class GameCloser {
    private final GameStore store;
    private final PlayerGames playerGames;
    private final SeatStore seats;
    private final Rooms rooms;
    private final Wallet wallet;

    GameCloser(GameStore store, PlayerGames playerGames, SeatStore seats, Rooms rooms, Wallet wallet) {
        this.store = store;
        this.playerGames = playerGames;
        this.seats = seats;
        this.rooms = rooms;
        this.wallet = wallet;
    }

    /** At the player's own request. */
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

    /** The caller's transaction holds the player's wallet. */
    void closeOpenGame(UUID player, String mode) {
        playerGames.openTo(player).stream()
                .filter(open -> open.mode().equals(mode))
                .forEach(open -> close(open.id()));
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
