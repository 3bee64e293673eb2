package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.server.game.payout.Reward;
import dev.gemfall.server.game.store.StoredGame;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/**
 * A batch that the rules have taken. Nothing of it is stored yet, so nobody may learn anything of it.
 *
 * @param before the game's row as it was read
 * @param after the row as the batch leaves it
 * @param game as the batch leaves it
 * @param inputs the batch's as they are logged, with their draws
 * @param skipped how many of those, from the first, the log already had
 */
record VerifiedBatch(
        Submission sent,
        StoredGame before,
        StoredGame after,
        Game game,
        String hash,
        List<Input> inputs,
        int skipped,
        List<Map<String, Object>> events,
        boolean eventsCut) {
    UUID player() {
        return sent.caller().id();
    }

    List<Input> fresh() {
        return inputs.subList(skipped, inputs.size());
    }

    boolean spends() {
        return fresh().stream().anyMatch(input -> input.spends() != null);
    }

    Accepted answer(Reward reward) {
        List<Integer> draws =
                inputs.stream().map(Input::draw).filter(Objects::nonNull).toList();
        return new Accepted(
                after.sequence(), after.ranked(), draws, sent.batch().stateOf(game, hash), events, eventsCut, reward);
    }
}
