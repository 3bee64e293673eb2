package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.game.store.GameLimits;
import dev.gemfall.server.game.store.StoredGame;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Checks a batch against the server's limits, gives its move its draw, and plays it. */
@Component
class BatchVerifier {
    private final RateLimits rateLimits;
    private final Clock clock;

    BatchVerifier(RateLimits rateLimits, Clock clock) {
        this.rateLimits = rateLimits;
        this.clock = clock;
    }

    /**
     * Throws a {@link Problem} if the game does not take the batch.
     *
     * @param game a copy of the game as its row has it, which this plays on
     * @param logged the first of the inputs, as the log already has them
     */
    VerifiedBatch verify(Submission sent, StoredGame stored, Game game, List<Input> inputs, List<Input> logged) {
        int skipped = logged.size();
        List<Input> fresh = inputs.subList(skipped, inputs.size());
        Instant now = clock.instant();
        boolean ranked = stored.ranked();
        if (!fresh.isEmpty()) {
            GameLimits.check(stored, inputs, skipped, now);
            RankedInputs.check(stored, inputs, skipped);
            rateLimits.check(RateLimits.Rate.INPUTS, sent.caller().id(), fresh.size());
            ranked = RankedInputs.keepsRank(stored, game, fresh, now);
            fresh = ranked ? RankedInputs.withDraw(fresh, skipped, sent.draw()) : fresh;
        }
        List<Input> all = new ArrayList<>(logged);
        all.addAll(fresh);
        InputRunner runner =
                new InputRunner(game, new ArrayList<>(), sent.batch().wantsEvents());
        runner.play(all, skipped, stored.idleInputsLeft());
        StoredGame after =
                stored.after(fresh.size(), runner.idleInputs(), statusAfter(sent, stored, game, fresh), ranked, now);
        return new VerifiedBatch(
                sent, stored, after, game, runner.hash(), all, skipped, runner.events(), runner.eventsCut());
    }

    /**
     * An end that a tentative batch leads to is not recorded, since its player may not learn the draw and play on
     * without it. The next batch that is not tentative records it, or the same one sent again without that flag.
     */
    private static Status statusAfter(Submission sent, StoredGame stored, Game game, List<Input> fresh) {
        boolean tentative = sent.batch().isTentative() && !stored.isCoOp();
        boolean reachesTheEnd = sent.batch().sequence() + sent.batch().inputs().size() == stored.sequence();
        if (fresh.isEmpty() && (tentative || !reachesTheEnd || !stored.takesInputs())) {
            return stored.status();
        }
        return tentative ? Status.PLAYING : game.status();
    }
}
