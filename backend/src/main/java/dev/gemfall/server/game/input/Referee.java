package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.payout.PayoutTerms;
import dev.gemfall.server.game.store.CachedGame;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.GameLimits;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** Verifies a player's inputs by playing them, and has those that the rules take committed. */
@Service
public class Referee {
    /** A lost race is decided by the next reading, unless a part of this batch or another player wins again. */
    private static final int MOST_RACES = 8;

    private final GameStore store;
    private final GameCache cache;
    private final InputSequencer sequencer;
    private final SeatStore seats;
    private final InputTransaction transaction;
    private final PayoutTerms terms;
    private final RateLimits rateLimits;
    private final Clock clock;

    Referee(
            GameStore store,
            GameCache cache,
            InputSequencer sequencer,
            SeatStore seats,
            InputTransaction transaction,
            PayoutTerms terms,
            RateLimits rateLimits,
            Clock clock) {
        this.store = store;
        this.cache = cache;
        this.sequencer = sequencer;
        this.seats = seats;
        this.transaction = transaction;
        this.terms = terms;
        this.rateLimits = rateLimits;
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
        Game game = cache.copyOf(stored);
        InputRunner runner = new InputRunner(game, new ArrayList<>(), batch.wantsEvents());
        List<Input> inputs = runner.read(batch.inputs());
        int logged = sequencer.countLogged(player, stored, game, batch.sequence(), inputs);
        List<Input> fresh = inputs.subList(logged, inputs.size());
        if (fresh.isEmpty()) {
            return Optional.of(
                    new Accepted(stored.sequence(), batch.stateOf(game), List.of(), false, terms.paid(stored, player)));
        }
        Instant now = clock.instant();
        GameLimits.check(stored, game, inputs, logged, now);
        rateLimits.check(RateLimits.Rate.INPUTS, player, fresh.size());
        int seat = stored.isCoOp() ? seatOf(player, stored) : Seat.FIRST;
        runner.play(inputs, logged, stored.idleInputsLeft());
        StoredGame moved = stored.after(fresh.size(), runner.idleInputs(), game.status(), now);
        if (!transaction.commit(new VerifiedBatch(player, seat, batch, logged, fresh), stored, moved, game)) {
            return Optional.empty();
        }
        rateLimits.charge(RateLimits.Rate.INPUTS, player, fresh.size());
        cache.keep(new CachedGame(player, moved, game));
        return Optional.of(new Accepted(
                moved.sequence(), batch.stateOf(game), runner.events(), runner.eventsCut(), terms.paid(moved, player)));
    }

    private int seatOf(UUID player, StoredGame stored) {
        return Seat.of(player, seats.in(stored.id()))
                .orElseThrow(() ->
                        InputRunner.refused(0, ErrorCode.LEFT_ROOM, "You have left this game. Join it again first."))
                .number();
    }
}
