package dev.gemfall.server.play;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.wallet.Wallet;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.time.Clock;
import java.time.Duration;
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
    /** An hour of the pool with a drag in every fourth tick is 54,000. */
    static final int MOST_INPUTS_IN_A_GAME = 60_000;

    /** How far the play clock may run ahead of the time since the game began. */
    private static final Duration CLOCK_SLACK = Duration.ofSeconds(2);

    /** A lost race is decided by the next reading, unless the winner's batch was a part of this one. */
    private static final int MOST_RACES = 5;

    private final GameStore store;
    private final LiveGames live;
    private final Rewards rewards;
    private final Boosters boosters;
    private final Wallet wallet;
    private final TransactionTemplate transactions;
    private final Clock clock;

    Referee(
            GameStore store,
            LiveGames live,
            Rewards rewards,
            Boosters boosters,
            Wallet wallet,
            TransactionTemplate transactions,
            Clock clock) {
        this.store = store;
        this.live = live;
        this.rewards = rewards;
        this.boosters = boosters;
        this.wallet = wallet;
        this.transactions = transactions;
        this.clock = clock;
    }

    /**
     * Applies a batch whole or not at all, and returns only once it is committed. Inputs equal to those already logged
     * at their sequence are skipped, so sending a batch again is always safe.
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
        Trial trial = new Trial(game, new ArrayList<>(), batch.wantsEvents());
        List<Input> inputs = trial.read(batch.inputs());
        int logged = countLogged(stored, game, batch.sequence(), inputs);
        List<Input> fresh = inputs.subList(logged, inputs.size());
        if (fresh.isEmpty()) {
            return Optional.of(
                    new Accepted(stored.sequence(), game.state(), List.of(), false, rewards.paid(stored, player)));
        }
        refuseBeyondLimits(stored, game, inputs, logged);
        trial.play(inputs, logged);

        Optional<Reward> reward = Objects.requireNonNull(transactions.execute(transaction -> {
            if (game.status() != Status.PLAYING || fresh.stream().anyMatch(input -> input.spends() != null)) {
                wallet.lock(player);
            }
            if (!store.append(stored, player, fresh, game.status())) {
                return Optional.<Reward>empty();
            }
            spendBoosters(player, stored, batch, inputs, logged);
            return Optional.of(rewards.settle(stored, game, player));
        }));
        int sequence = stored.sequence() + fresh.size();
        reward.ifPresent(committed -> live.keep(stored.id(), sequence, game));
        return reward.map(paid -> new Accepted(sequence, game.state(), trial.events(), trial.eventsCut(), paid));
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
                            batch.sequence() + index,
                            booster,
                            batch.inputs().get(index));
                }
            } catch (Problem refusal) {
                throw refusal.atInput(index);
            }
        }
    }

    /** How many of the inputs, from the first, the log already has. */
    private int countLogged(StoredGame stored, Game game, int sequence, List<Input> inputs) {
        if (sequence > stored.sequence()) {
            throw conflict(
                    stored, game, "The server has " + stored.sequence() + " inputs, so some before these are missing.");
        }
        List<Object> logged =
                store.inputs(stored.id(), sequence, Math.min(stored.sequence(), sequence + inputs.size()));
        for (int i = 0; i < logged.size(); i++) {
            if (!game.readInput(logged.get(i)).equals(inputs.get(i))) {
                throw conflict(
                        stored, game, "A different input was already played at sequence " + (sequence + i) + ".");
            }
        }
        return logged.size();
    }

    private void refuseBeyondLimits(StoredGame stored, Game game, List<Input> inputs, int from) {
        if (!stored.open() && !game.status().isFinal()) {
            throw Trial.refused(from, ErrorCode.GAME_ABANDONED, "The game was abandoned.");
        }
        int room = MOST_INPUTS_IN_A_GAME - stored.sequence();
        if (inputs.size() - from > room) {
            throw Trial.refused(
                    from + room, ErrorCode.TOO_MANY_INPUTS, "A game takes " + MOST_INPUTS_IN_A_GAME + " inputs.");
        }
        long latestTick = Duration.between(stored.startedAt(), clock.instant())
                        .plus(CLOCK_SLACK)
                        .toMillis()
                * Input.TICKS_PER_SECOND
                / 1000;
        for (int index = from; index < inputs.size(); index++) {
            long ahead = inputs.get(index).tick() - latestTick;
            if (ahead > 0 && inputs.get(index).tick() != Input.NO_TICK) {
                throw Trial.refused(
                                index, ErrorCode.CLOCK_AHEAD, "Its tick is later than the time since the game began.")
                        .retryAfter(ahead / Input.TICKS_PER_SECOND + 1);
            }
        }
    }

    private static Problem conflict(StoredGame stored, Game game, String detail) {
        return new Problem(ErrorCode.SEQUENCE_CONFLICT, detail)
                .with("sequence", stored.sequence())
                .with("state", game.state());
    }
}
