package dev.gemfall.server.game.lifecycle;

import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.game.payout.StartingBonusPayment;
import dev.gemfall.server.game.room.Rooms;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.PlayerGames;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Abandons games, and returns the life and the starting bonuses of one that has no move. */
@Service
class GameCloser {
    private final GameStore store;
    private final PlayerGames playerGames;
    private final SeatStore seats;
    private final Rooms rooms;
    private final Wallet wallet;
    private final StartingBonusPayment bonuses;

    GameCloser(
            GameStore store,
            PlayerGames playerGames,
            SeatStore seats,
            Rooms rooms,
            Wallet wallet,
            StartingBonusPayment bonuses) {
        this.store = store;
        this.playerGames = playerGames;
        this.seats = seats;
        this.rooms = rooms;
        this.wallet = wallet;
        this.bonuses = bonuses;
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
            for (Seat seat : seats.in(game)) {
                seats.returnUnusedStake(seat, closed);
                bonuses.returnUnused(seat.player(), closed);
            }
            if (closed.shared()) {
                store.changed(game);
            }
        });
    }
}
