package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.server.game.payout.Reward;
import dev.gemfall.server.game.store.StoredGame;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/**
 * A batch that the rules have taken. Nothing of it is stored yet, so nobody may learn anything of it.
 *
 * @param before the game's row as it was read
 * @param after the row as the batch leaves it, without an end that is tentative or depends on a draw
 * @param inputs the batch's as they are logged, with their draws
 * @param skipped how many of those, from the first, the log already had
 * @param runner has played the others, unless they are a move with a draw
 */
record VerifiedBatch(
        Submission sent, StoredGame before, StoredGame after, List<Input> inputs, int skipped, InputRunner runner) {
    UUID player() {
        return sent.caller().id();
    }

    Game game() {
        return runner.game();
    }

    List<Input> fresh() {
        return inputs.subList(skipped, inputs.size());
    }

    boolean spends() {
        return fresh().stream().anyMatch(input -> input.spends() != null);
    }

    boolean hasNewDraw() {
        return !fresh().isEmpty() && fresh().get(0).draw() != null;
    }

    /**
     * Call this once, and not before the batch has its place in the log or in the queue for it. If what a draw does could
     * delay its commit, a player could pick among draws by sending several moves at once.
     */
    void playDraw() {
        if (hasNewDraw()) {
            runner.play(fresh().get(0), skipped);
        }
    }

    /** Whether the game is over, its row does not say so, and this batch is the one to record it. */
    boolean confirmsEnd() {
        return game().status() != after.status()
                && !sent.isTentativeFor(after)
                && sent.batch().sequence() + inputs.size() == after.sequence()
                && after.takesInputs();
    }

    Accepted answer(Reward reward) {
        List<Integer> draws =
                inputs.stream().map(Input::draw).filter(Objects::nonNull).toList();
        return new Accepted(
                after.sequence(),
                after.ranked(),
                draws,
                sent.batch().stateOf(game()),
                runner.events(),
                runner.eventsCut(),
                reward);
    }
}
