package dev.gemfall.server.play;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.Problem;
import dev.gemfall.server.web.RateLimits;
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
public class FastLane {
    private final LiveGames live;
    private final Scribe scribe;
    private final RateLimits rateLimits;
    private final Clock clock;

    FastLane(LiveGames live, Scribe scribe, RateLimits rateLimits, Clock clock) {
        this.live = live;
        this.scribe = scribe;
        this.rateLimits = rateLimits;
        this.clock = clock;
    }

    /** The answer holds only if {@code committed} comes true, which it does on a thread that must not be kept. */
    public record Pending(Accepted answer, CompletableFuture<Boolean> committed) {}

    /** The caller's token need not have been checked, since the commit does that. */
    public Optional<Pending> offer(Caller caller, UUID game, InputBatch batch) {
        return live.lastPosition(game)
                .filter(last -> last.player().equals(caller.id())
                        && last.stored().sequence() == batch.sequence()
                        && last.stored().open()
                        && !last.stored().isCoOp())
                .flatMap(last -> playOn(last, caller, batch));
    }

    private Optional<Pending> playOn(Position last, Caller caller, InputBatch batch) {
        Game game = last.game().copy();
        Trial trial = new Trial(game, new ArrayList<>(), batch.wantsEvents());
        Instant now = clock.instant();
        List<Input> inputs;
        try {
            inputs = trial.read(batch.inputs());
            if (inputs.stream().anyMatch(input -> input.spends() != null)) {
                return Optional.empty();
            }
            GameLimits.check(last.stored(), game, inputs, 0, now);
            rateLimits.check(RateLimits.Rate.INPUTS, caller.id(), inputs.size());
            trial.play(inputs, 0, last.stored().idleInputsLeft());
        } catch (Problem forTheReferee) {
            return Optional.empty();
        }
        if (game.status() != Status.PLAYING) {
            return Optional.empty();
        }
        StoredGame moved = last.stored().after(inputs.size(), trial.idleInputs(), game.status(), now);
        Accepted answer =
                new Accepted(moved.sequence(), batch.stateOf(game), trial.events(), trial.eventsCut(), Reward.NONE);
        return Optional.of(new Pending(
                answer,
                scribe.append(last.stored(), caller, inputs, trial.idleInputs()).thenApply(committed -> {
                    if (committed) {
                        rateLimits.charge(RateLimits.Rate.INPUTS, caller.id(), inputs.size());
                        live.keep(new Position(caller.id(), moved, game));
                    }
                    return committed;
                })));
    }
}
