package dev.gemfall.server.game.payout;

import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.economy.wallet.Lives;
import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.game.result.GameFinished;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.server.standing.progress.PlayerProgress;
import java.util.Objects;
import java.util.UUID;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Pays the coins of a win to each of its players, and gives back their life and their run of wins. */
@Component
record WinPayout(
        JdbcClient sql, PayoutTerms terms, PlayerProgress progress, Wallet wallet, Lives lives, WinStreaks streaks) {
    @EventListener
    @Order(0)
    void pay(GameFinished finished) {
        if (finished.isWon()) {
            int worth = terms.worth(finished.game(), finished.result());
            finished.players().forEach(seat -> pay(finished, seat, worth));
        }
    }

    private void pay(GameFinished finished, Seat seat, int worth) {
        StoredGame game = finished.game();
        UUID player = seat.player();
        int unpaid = Math.max(0, worth - terms.paidBefore(game, player));
        int coins = Math.min(unpaid, Objects.requireNonNullElse(terms.cap(game, player), unpaid));
        sql.sql("INSERT INTO reward (game_id, player_id, coins, stars) VALUES (?, ?, ?, ?)")
                .params(game.id(), player, coins, finished.result().stars())
                .update();
        if (seat.stake() != null) {
            lives.giveBack(player, seat.stake());
        }
        streaks.giveBack(player, game);
        wallet.give(player, Contents.of(LedgerAssets.COINS, coins), game.kind().reason, game.id());
        if (game.kind().isProgress()) {
            progress.recordPayout(player, finished.revision().levelId(), worth);
        }
    }
}
