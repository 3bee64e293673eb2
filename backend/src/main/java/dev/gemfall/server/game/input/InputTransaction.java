package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.database.PlayerLocks;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.payout.BoosterPayment;
import dev.gemfall.server.game.result.GameFinishedPublisher;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.InputLog;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Stores verified inputs together with all that follows from them: what they spend, and what a finished game brings. */
@Component
class InputTransaction {
    private final InputLog log;
    private final SeatStore seats;
    private final PlayerLocks locks;
    private final GameStartEffects gameStarts;
    private final BoosterPayment boosters;
    private final GameFinishedPublisher finishes;
    private final GameStore store;

    InputTransaction(
            InputLog log,
            SeatStore seats,
            PlayerLocks locks,
            GameStartEffects gameStarts,
            BoosterPayment boosters,
            GameFinishedPublisher finishes,
            GameStore store) {
        this.log = log;
        this.seats = seats;
        this.locks = locks;
        this.gameStarts = gameStarts;
        this.boosters = boosters;
        this.finishes = finishes;
        this.store = store;
    }

    /** False, with nothing stored, if another request has changed the game since it was read. */
    @Transactional
    boolean commit(VerifiedBatch batch) {
        StoredGame before = batch.before();
        boolean ends = batch.after().status() != Status.PLAYING;
        int seat = before.isCoOp() ? seatOf(batch.player(), before) : Seat.FIRST;
        if (!before.hasMove() || ends) {
            holdPlayers(before);
        } else if (batch.spends()) {
            locks.hold(batch.player());
        }
        if (!log.append(before, batch.after(), batch.player(), seat, batch.fresh())) {
            return false;
        }
        if (!before.hasMove()) {
            gameStarts.settle(batch);
        }
        spendBoosters(batch, before);
        if (ends) {
            finishes.publishIfOver(before, batch.game(), batch.after().ranked());
        }
        return true;
    }

    /** Records the end that a draw or a tentative batch has led to. False as for {@link #commit}. */
    @Transactional
    boolean confirmEnd(StoredGame stored, Game game) {
        holdPlayers(stored);
        if (!store.end(stored, game.status())) {
            return false;
        }
        finishes.publishIfOver(stored, game, stored.ranked());
        return true;
    }

    /** The write that follows fails if these are no longer the players. */
    private void holdPlayers(StoredGame game) {
        locks.holdAll(seats.in(game.id()).stream().map(Seat::player));
    }

    private int seatOf(UUID player, StoredGame stored) {
        return Seat.of(player, seats.in(stored.id()))
                .orElseThrow(() ->
                        InputRunner.refused(0, ErrorCode.LEFT_ROOM, "You have left this game. Join it again first."))
                .number();
    }

    /** All but the starting bonuses. A refusal here rolls the whole batch back. */
    private void spendBoosters(VerifiedBatch batch, StoredGame game) {
        for (int i = 0; i < batch.fresh().size(); i++) {
            Input input = batch.fresh().get(i);
            String booster = input.spends();
            int index = batch.skipped() + i;
            try {
                if (booster != null && input.beginsPlay()) {
                    boosters.spend(
                            batch.player(),
                            game,
                            game.sequence() + i,
                            booster,
                            batch.sent().batch().inputs().get(index));
                }
            } catch (Problem refusal) {
                throw refusal.atInput(index);
            }
        }
    }
}
