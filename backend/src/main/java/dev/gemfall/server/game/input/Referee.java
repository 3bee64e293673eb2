package dev.gemfall.server.game.input;

import dev.gemfall.server.game.payout.BoosterPayment;
import dev.gemfall.server.game.payout.Reward;
import dev.gemfall.server.game.payout.WinPayout;
import dev.gemfall.server.game.store.CachedPosition;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.GameLimits;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.limit.RateLimits;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Verifies a player's inputs by playing them, stores them, and pays if they win. */
@Service
public class Referee {
    /** A lost race is decided by the next reading, unless a part of this batch or another player wins again. */
    private static final int MOST_RACES = 8;

    private final GameStore store;
    private final GameCache live;
    private final InputSequencer sequencer;
    private final SeatStore seats;
    private final WinPayout payout;
    private final BoosterPayment boosters;
    private final FirstMoveEffects firstMoves;
    private final RateLimits rateLimits;
    private final DatabaseLocks locks;
    private final TransactionTemplate transactions;
    private final Clock clock;

    Referee(
            GameStore store,
            GameCache live,
            InputSequencer sequencer,
            SeatStore seats,
            WinPayout payout,
            BoosterPayment boosters,
            FirstMoveEffects firstMoves,
            RateLimits rateLimits,
            DatabaseLocks locks,
            TransactionTemplate transactions,
            Clock clock) {
        this.store = store;
        this.live = live;
        this.sequencer = sequencer;
        this.seats = seats;
        this.payout = payout;
        this.boosters = boosters;
        this.firstMoves = firstMoves;
        this.rateLimits = rateLimits;
        this.locks = locks;
        this.transactions = transactions;
        this.clock = clock;
    }

    /**
     * Applies a batch whole or not at all, and returns only once it is committed. Inputs that are already logged are
     * skipped, so sending a batch again is always safe.
     */
    public Accepted submit(UUID player, UUID gameId, InputBatch batch) {
        for (int race = 0; race < MOST_RACES; race++) {
            Optional<Accepted> accepted = attempt(player, store.find(gameId, player), batch);
            if (accepted.isPresent()) {
                return accepted.get();
            }
        }
        throw new Problem(ErrorCode.GAME_BUSY, "Other requests keep changing this game.").retryAfter(1);
    }

    /** Empty if another request changed the game between reading and writing it. */
    private Optional<Accepted> attempt(UUID player, StoredGame stored, InputBatch batch) {
        Game game = live.copyOf(stored);
        InputRunner runner = new InputRunner(game, new ArrayList<>(), batch.wantsEvents());
        List<Input> inputs = runner.read(batch.inputs());
        int logged = sequencer.countLogged(player, stored, game, batch.sequence(), inputs);
        List<Input> fresh = inputs.subList(logged, inputs.size());
        if (fresh.isEmpty()) {
            return Optional.of(new Accepted(
                    stored.sequence(), batch.stateOf(game), List.of(), false, payout.paid(stored, player)));
        }
        Instant now = clock.instant();
        GameLimits.check(stored, game, inputs, logged, now);
        rateLimits.check(RateLimits.Rate.INPUTS, player, fresh.size());
        int seat = stored.isCoOp() ? seatOf(player, stored) : Seat.FIRST;
        runner.play(inputs, logged, stored.idleInputsLeft());
        StoredGame moved = stored.after(fresh.size(), runner.idleInputs(), game.status(), now);
        Optional<Reward> reward = Objects.requireNonNull(transactions.execute(transaction -> {
            boolean ends = game.status() != Status.PLAYING;
            if (ends || stored.sequence() == 0) {
                // The append fails if these are no longer the players.
                locks.holdPlayers(seats.in(stored.id()).stream().map(Seat::player));
            } else if (fresh.stream().anyMatch(input -> input.spends() != null)) {
                locks.holdPlayer(player);
            }
            if (!store.append(stored, moved, player, seat, fresh, game.status())) {
                return Optional.<Reward>empty();
            }
            if (stored.sequence() == 0) {
                firstMoves.settle(stored, player);
            }
            spendBoosters(player, stored, batch, inputs, logged);
            List<Seat> finishers = ends ? seats.in(stored.id()) : List.of();
            return Optional.of(payout.settle(stored, game, finishers).getOrDefault(player, Reward.NONE));
        }));
        if (reward.isPresent()) {
            rateLimits.charge(RateLimits.Rate.INPUTS, player, fresh.size());
            live.keep(new CachedPosition(player, moved, game));
        }
        return reward.map(
                paid -> new Accepted(moved.sequence(), batch.stateOf(game), runner.events(), runner.eventsCut(), paid));
    }

    /** A refusal here rolls the whole batch back. */
    private void spendBoosters(UUID player, StoredGame stored, InputBatch batch, List<Input> inputs, int from) {
        for (int index = from; index < inputs.size(); index++) {
            String booster = inputs.get(index).spends();
            try {
                if (booster != null) {
                    boosters.spend(
                            player,
                            stored,
                            stored.sequence() + index - from,
                            booster,
                            batch.inputs().get(index));
                }
            } catch (Problem refusal) {
                throw refusal.atInput(index);
            }
        }
    }

    private int seatOf(UUID player, StoredGame stored) {
        return Seat.of(player, seats.in(stored.id()))
                .orElseThrow(
                        () -> InputRunner.refused(0, ErrorCode.LEFT_ROOM, "You have left this game. Join it again first."))
                .number();
    }
}
