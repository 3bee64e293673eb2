package dev.gemfall.server.game.input;

import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.store.StoredGame;
import java.time.Instant;
import java.util.List;

/** What ranking asks of a batch: one move at a time, no draws but the server's, and a play clock that keeps up. */
final class RankedInputs {
    private static final int MOST_TICKS_BEHIND = 30 * Input.TICKS_PER_SECOND;

    private RankedInputs() {}

    /** Throws a {@link Problem} for a new input that ranking rules out, in whatever game. */
    static void check(StoredGame stored, List<Input> inputs, int from) {
        for (int index = from; index < inputs.size(); index++) {
            if (inputs.get(index).draw() != null) {
                throw madeUpDraw(index);
            }
            if (inputs.get(index).unranks()
                    && !(GameSpec.hasRanking(stored.rulesVersion()) && stored.status() == Status.PLAYING)) {
                throw InputRunner.refused(
                        index, ErrorCode.NOT_RANKED, "The game is over, or was not started as a ranked one.");
            }
        }
    }

    /** Whether the game is still ranked after these new inputs. */
    static boolean keepsRank(StoredGame stored, Game game, List<Input> fresh, Instant now) {
        return stored.ranked()
                && fresh.stream().noneMatch(Input::unranks)
                && (!game.isTimed() || keepsUp(stored, fresh.get(0).tick(), now));
    }

    /** The first tick of a batch is the one that is furthest behind. */
    private static boolean keepsUp(StoredGame stored, int tick, Instant now) {
        return stored.knowsItsAge(now) && (tick == Input.NO_TICK || stored.tickAt(now) - tick <= MOST_TICKS_BEHIND);
    }

    /** Whether the new inputs of a game that stays ranked are a move that needs a draw. The pool's need none. */
    static boolean takesDraw(List<Input> fresh, int firstIndex) {
        boolean takesDraw = fresh.stream().anyMatch(Input::takesDraw);
        if (takesDraw && fresh.size() > 1) {
            throw InputRunner.refused(
                    firstIndex + 1, ErrorCode.ONE_MOVE_ONLY, "A ranked game takes one input at a time.");
        }
        return takesDraw;
    }

    static Problem madeUpDraw(int index) {
        return InputRunner.refused(index, ErrorCode.MADE_UP_DRAW, "Only the server draws. Leave the draw out.");
    }
}
