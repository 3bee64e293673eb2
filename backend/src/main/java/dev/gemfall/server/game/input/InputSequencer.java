package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.InputLog;
import dev.gemfall.server.game.store.StoredGame;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Decides where a batch fits into a game's log, which may have moved on since its player last saw it. */
@Component
record InputSequencer(InputLog log, GameCache cache) {
    /**
     * Those of the inputs, from the first, that the log already has, with their draws. The rest may go at its end.
     *
     * @param game as it stands
     * @param seen how many inputs the player knew of
     */
    List<Input> findLogged(UUID player, StoredGame stored, Game game, int seen, List<Input> inputs) {
        if (seen > stored.sequence()) {
            throw conflict(
                    stored, game, "The server has " + stored.sequence() + " inputs, so some before these are missing.");
        }
        return stored.isCoOp() ? amongOthers(player, stored, game, seen, inputs) : alone(stored, game, seen, inputs);
    }

    private List<Input> alone(StoredGame stored, Game game, int seen, List<Input> inputs) {
        List<Input> logged = InputRunner.read(
                game, log.inputs(stored.id(), seen, Math.min(stored.sequence(), seen + inputs.size())));
        for (int i = 0; i < logged.size(); i++) {
            Input sent = inputs.get(i);
            if (!logged.get(i).withDraw(null).equals(sent.withDraw(null))) {
                throw conflict(stored, game, "A different input was already played at sequence " + (seen + i) + ".");
            }
            if (sent.draw() != null && !sent.equals(logged.get(i))) {
                throw RankedInputs.madeUpDraw(i);
            }
        }
        return logged;
    }

    /** A move that others have overtaken still counts, if it does what its player meant. */
    private List<Input> amongOthers(UUID player, StoredGame stored, Game game, int seen, List<Input> inputs) {
        if (inputs.size() > 1) {
            throw Problem.invalid("inputs", "must hold one input in a co-op game.");
        }
        if (seen == stored.sequence()) {
            return List.of();
        }
        Input move = inputs.get(0);
        if (log.inputsOf(player, stored.id(), seen, stored.sequence(), GameCache.MOST_INPUTS_BACK).stream()
                .map(game::readInput)
                .anyMatch(move::equals)) {
            return inputs;
        }
        // The rules say best why a game that is over takes no move.
        if (game.status() == Status.PLAYING
                && (stored.sequence() - seen > GameCache.MOST_INPUTS_BACK
                        || !game.isUnchangedFor(move, cache.copyAt(stored, seen)))) {
            throw InputRunner.refused(0, ErrorCode.BOARD_CHANGED, "Another player's move has changed its cells.");
        }
        return List.of();
    }

    private static Problem conflict(StoredGame stored, Game game, String detail) {
        return new Problem(ErrorCode.SEQUENCE_CONFLICT, detail)
                .with("sequence", stored.sequence())
                .with("state", game.state());
    }
}
