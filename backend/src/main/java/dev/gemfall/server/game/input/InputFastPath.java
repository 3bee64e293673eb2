package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.payout.Reward;
import dev.gemfall.server.game.store.CachedGame;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.InputGroupCommitter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Service;

/**
 * Takes the usual batch without reading the database: the next inputs of a game that this node has just played, which
 * spend nothing, do not unrank it and record no end. A draw may end any game, so it takes one only in a tentative batch.
 * It refuses nothing. Whatever it does not take or commit goes to the {@link Referee}.
 */
@Service
public class InputFastPath {
    private final GameCache cache;
    private final InputGroupCommitter committer;
    private final RateLimits rateLimits;
    private final BatchVerifier verifier;

    InputFastPath(GameCache cache, InputGroupCommitter committer, RateLimits rateLimits, BatchVerifier verifier) {
        this.cache = cache;
        this.committer = committer;
        this.rateLimits = rateLimits;
        this.verifier = verifier;
    }

    /** The answer holds only if {@code committed} comes true, which it does on a thread that must not be kept. */
    public record Pending(Accepted answer, CompletableFuture<Boolean> committed) {}

    /** The caller's token need not have been checked, since the commit does that. */
    public Optional<Pending> offer(Submission sent) {
        return cache.lastPosition(sent.game())
                .filter(last -> last.player().equals(sent.caller().id())
                        && last.stored().sequence() == sent.batch().sequence()
                        && last.stored().hasMove()
                        && last.stored().isBeingPlayed()
                        && !last.stored().isCoOp())
                .flatMap(last -> verify(sent, last))
                .filter(batch -> !batch.spends()
                        && batch.after().isBeingPlayed()
                        && (!batch.hasNewDraw() || sent.isTentativeFor(batch.before()))
                        && batch.after().ranked() == batch.before().ranked())
                .map(this::commit);
    }

    private Optional<VerifiedBatch> verify(Submission sent, CachedGame last) {
        Game game = last.game().copy();
        try {
            List<Input> inputs = InputRunner.read(game, sent.batch().inputs());
            return Optional.of(verifier.verify(sent, last.stored(), game, inputs, List.of()));
        } catch (Problem forTheReferee) {
            return Optional.empty();
        }
    }

    private Pending commit(VerifiedBatch batch) {
        int idle = batch.after().idleInputs() - batch.before().idleInputs();
        CompletableFuture<Boolean> logged =
                committer.append(batch.before(), batch.sent().caller(), batch.inputs(), idle);
        batch.playDraw();
        return new Pending(batch.answer(Reward.NONE), logged.thenApply(committed -> {
            if (committed) {
                rateLimits.charge(
                        RateLimits.Rate.INPUTS, batch.player(), batch.inputs().size());
                cache.keep(new CachedGame(batch.player(), batch.after(), batch.game()));
            }
            return committed;
        }));
    }
}
