package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.setup.SeedSource;
import dev.gemfall.server.game.store.GameLimits;
import dev.gemfall.server.game.store.StoredGame;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Checks a batch against the rules and the server's limits, and gives a ranked move its draw. */
@Component
record BatchVerifier(RateLimits rateLimits, SeedSource seeds, Clock clock) {
    /**
     * Throws a {@link Problem} if the game does not take the batch.
     *
     * @param game a copy of the game as its row has it, which the batch is played on
     * @param logged the first of the inputs, as the log already has them
     */
    VerifiedBatch verify(Submission sent, StoredGame stored, Game game, List<Input> inputs, List<Input> logged) {
        int skipped = logged.size();
        List<Input> fresh = inputs.subList(skipped, inputs.size());
        List<Input> all = new ArrayList<>(logged);
        InputRunner runner =
                new InputRunner(game, new ArrayList<>(), sent.batch().wantsEvents());
        if (fresh.isEmpty()) {
            return new VerifiedBatch(sent, stored, stored, all, skipped, runner);
        }
        Instant now = clock.instant();
        GameLimits.check(stored, inputs, skipped, now);
        RankedInputs.check(stored, inputs, skipped);
        rateLimits.check(RateLimits.Rate.INPUTS, sent.caller().id(), fresh.size());
        boolean ranked = RankedInputs.keepsRank(stored, game, fresh, now);
        boolean draws = ranked && RankedInputs.takesDraw(fresh, skipped);
        all.addAll(draws ? List.of(fresh.get(0).withDraw(seeds.next())) : fresh);

        // A move is legal with its draw exactly if it is legal without.
        InputRunner trial = draws ? new InputRunner(game.copy(), new ArrayList<>(), false) : runner;
        trial.play(inputs, skipped, stored.idleInputsLeft());
        Status status = draws || sent.isTentativeFor(stored) ? Status.PLAYING : game.status();
        StoredGame after = stored.after(fresh, trial.idleInputs(), status, ranked, now);
        return new VerifiedBatch(sent, stored, after, all, skipped, runner);
    }
}
