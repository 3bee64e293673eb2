package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.payout.PayoutTerms;
import dev.gemfall.server.game.store.CachedGame;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.StoredGame;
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
    private final InputTransaction transaction;
    private final PayoutTerms terms;
    private final RateLimits rateLimits;
    private final BatchVerifier verifier;

    Referee(
            GameStore store,
            GameCache cache,
            InputSequencer sequencer,
            InputTransaction transaction,
            PayoutTerms terms,
            RateLimits rateLimits,
            BatchVerifier verifier) {
        this.store = store;
        this.cache = cache;
        this.sequencer = sequencer;
        this.transaction = transaction;
        this.terms = terms;
        this.rateLimits = rateLimits;
        this.verifier = verifier;
    }

    /**
     * Applies a batch whole or not at all, and returns only once it is committed. Inputs that are already logged are
     * skipped, so sending a batch again is always safe.
     */
    public Accepted submit(Submission sent) {
        for (int race = 0; race < MOST_RACES; race++) {
            Optional<Accepted> accepted =
                    attempt(sent, store.find(sent.game(), sent.caller().id()));
            if (accepted.isPresent()) {
                return accepted.get();
            }
        }
        throw new Problem(ErrorCode.GAME_BUSY, "Other requests keep changing this game.").retryAfter(1);
    }

    /** Empty if another request changed the game between reading and writing it. */
    private Optional<Accepted> attempt(Submission sent, StoredGame stored) {
        UUID player = sent.caller().id();
        Game game = cache.copyOf(stored);
        List<Input> inputs = InputRunner.read(game, sent.batch().inputs());
        List<Input> logged =
                sequencer.findLogged(player, stored, game, sent.batch().sequence(), inputs);
        VerifiedBatch batch = verifier.verify(sent, stored, game, inputs, logged);
        if (!batch.fresh().isEmpty()) {
            if (!transaction.commit(batch)) {
                return Optional.empty();
            }
            rateLimits.charge(RateLimits.Rate.INPUTS, player, batch.fresh().size());
        }
        batch.playDraw();
        StoredGame after = batch.after();
        if (batch.confirmsEnd()) {
            if (!transaction.confirmEnd(after, game)) {
                return Optional.empty();
            }
            after = after.after(List.of(), 0, game.status(), after.ranked(), after.playedAt());
        }
        if (!batch.fresh().isEmpty()) {
            cache.keep(new CachedGame(player, after, game));
        }
        return Optional.of(batch.answer(terms.paid(after, player)));
    }
}
