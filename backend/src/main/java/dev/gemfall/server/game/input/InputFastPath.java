package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.game.payout.Reward;
import dev.gemfall.server.game.store.CachedGame;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.GameLimits;
import dev.gemfall.server.game.store.InputGroupCommitter;
import dev.gemfall.server.game.store.StoredGame;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Service;

/**
 * Takes the usual batch without reading the database: the next inputs of a game that this node has just played, which spend nothing and do not end it. It refuses nothing. Whatever it does not take or commit goes to the {@link Referee}.
 */
@Service
public class InputFastPath {
    private final GameCache cache;
    private final InputGroupCommitter committer;
    private final RateLimits rateLimits;
    private final Clock clock;

    InputFastPath(GameCache cache, InputGroupCommitter committer, RateLimits rateLimits, Clock clock) {
        this.cache = cache;
        this.committer = committer;
        this.rateLimits = rateLimits;
        this.clock = clock;
    }

    /** The answer holds only if {@code committed} comes true, which it does on a thread that must not be kept. */
    public record Pending(Accepted answer, CompletableFuture<Boolean> committed) {}

    /** The caller's token need not have been checked, since the commit does that. */
    public Optional<Pending> offer(Caller caller, UUID game, InputBatch batch) {
        return cache.lastPosition(game)
                .filter(last -> last.player().equals(caller.id())
                        && last.stored().sequence() == batch.sequence()
                        && last.stored().open()
                        && !last.stored().isCoOp())
                .flatMap(last -> playOn(last, caller, batch));
    }

    private Optional<Pending> playOn(CachedGame last, Caller caller, InputBatch batch) {
        Game game = last.game().copy();
        InputRunner runner = new InputRunner(game, new ArrayList<>(), batch.wantsEvents());
        Instant now = clock.instant();
        List<Input> inputs;
        try {
            inputs = runner.read(batch.inputs());
            if (inputs.stream().anyMatch(input -> input.spends() != null)) {
                return Optional.empty();
            }
            GameLimits.check(last.stored(), game, inputs, 0, now);
            rateLimits.check(RateLimits.Rate.INPUTS, caller.id(), inputs.size());
            runner.play(inputs, 0, last.stored().idleInputsLeft());
        } catch (Problem forTheReferee) {
            return Optional.empty();
        }
        if (game.status() != Status.PLAYING) {
            return Optional.empty();
        }
        StoredGame moved = last.stored().after(inputs.size(), runner.idleInputs(), game.status(), now);
        Accepted answer =
                new Accepted(moved.sequence(), batch.stateOf(game), runner.events(), runner.eventsCut(), Reward.NONE);
        return Optional.of(new Pending(
                answer,
                committer
                        .append(last.stored(), caller, inputs, runner.idleInputs())
                        .thenApply(committed -> {
                            if (committed) {
                                rateLimits.charge(RateLimits.Rate.INPUTS, caller.id(), inputs.size());
                                cache.keep(new CachedGame(caller.id(), moved, game));
                            }
                            return committed;
                        })));
    }
}
