package dev.gemfall.server.game.lifecycle;

import dev.gemfall.rules.game.Input;
import dev.gemfall.server.economy.wallet.AssetsRecalled;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.game.payout.StartingBonusPayment;
import dev.gemfall.server.game.room.Rooms;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.OpenGame;
import dev.gemfall.server.game.store.OpenRoom;
import dev.gemfall.server.game.store.PlayerGames;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import java.util.Objects;
import java.util.UUID;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Takes a player out of the games that would give them back a life or a starting bonus which is being taken from them. */
@Component
record UnplayedGameRecall(
        PlayerGames playerGames,
        GameStore store,
        SeatStore seats,
        StartingBonusPayment bonuses,
        GameCloser closer,
        Rooms rooms) {
    @EventListener
    void leaveGames(AssetsRecalled recall) {
        UUID player = recall.player();
        for (OpenGame game : playerGames.openTo(player)) {
            if (wouldReturn(game.id(), recall)) {
                closer.close(game.id());
            }
        }
        playerGames
                .roomOf(player)
                .map(OpenRoom::game)
                .filter(room -> wouldReturn(room, recall))
                .ifPresent(room -> rooms.leave(player, room));
    }

    private boolean wouldReturn(UUID id, AssetsRecalled recall) {
        StoredGame game = store.findOfAnybody(id);
        boolean returnsLife = Seat.of(recall.player(), seats.in(id))
                .filter(seat -> seat.hasUnusedStake(game))
                .isPresent();
        return (returnsLife && recall.assets().contains(LedgerAssets.LIVES))
                || bonuses.unusedIn(game).stream()
                        .map(Input::spends)
                        .filter(Objects::nonNull)
                        .anyMatch(recall.assets()::contains);
    }
}
