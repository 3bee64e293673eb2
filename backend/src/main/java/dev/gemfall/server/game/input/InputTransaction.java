package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.database.PlayerLocks;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.payout.BoosterPayment;
import dev.gemfall.server.game.result.GameFinishedPublisher;
import dev.gemfall.server.game.store.InputLog;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Stores verified inputs together with all that follows from them: what they spend, and what a finished game brings. */
@Component
class InputTransaction {
    private final InputLog log;
    private final SeatStore seats;
    private final PlayerLocks locks;
    private final FirstMoveEffects firstMoves;
    private final BoosterPayment boosters;
    private final GameFinishedPublisher finishes;

    InputTransaction(
            InputLog log,
            SeatStore seats,
            PlayerLocks locks,
            FirstMoveEffects firstMoves,
            BoosterPayment boosters,
            GameFinishedPublisher finishes) {
        this.log = log;
        this.seats = seats;
        this.locks = locks;
        this.firstMoves = firstMoves;
        this.boosters = boosters;
        this.finishes = finishes;
    }

    /** False, with nothing stored, if another request has changed the game since it was read. */
    @Transactional
    boolean commit(VerifiedBatch batch, StoredGame before, StoredGame after, Game game) {
        boolean isFirst = before.sequence() == 0;
        if (isFirst || game.status() != Status.PLAYING) {
            // The append fails if these are no longer the players.
            locks.holdAll(seats.in(before.id()).stream().map(Seat::player));
        } else if (batch.fresh().stream().anyMatch(input -> input.spends() != null)) {
            locks.hold(batch.player());
        }
        if (!log.append(before, after, batch.player(), batch.seat(), batch.fresh())) {
            return false;
        }
        if (isFirst) {
            firstMoves.settle(before, batch.player());
        }
        spendBoosters(batch, before);
        finishes.publishIfOver(before, game);
        return true;
    }

    /** A refusal here rolls the whole batch back. */
    private void spendBoosters(VerifiedBatch batch, StoredGame game) {
        for (int i = 0; i < batch.fresh().size(); i++) {
            String booster = batch.fresh().get(i).spends();
            int index = batch.skipped() + i;
            try {
                if (booster != null) {
                    boosters.spend(
                            batch.player(),
                            game,
                            game.sequence() + i,
                            booster,
                            batch.sent().inputs().get(index));
                }
            } catch (Problem refusal) {
                throw refusal.atInput(index);
            }
        }
    }
}
