package dev.gemfall.server.core.openapi;

import dev.gemfall.rules.game.Refusal;
import dev.gemfall.server.core.web.problem.ErrorCode;

/** Every error code with its meaning. A new one cannot be left out, as both lists are enums. */
final class ErrorCodeTable {
    private ErrorCodeTable() {}

    static String markdown() {
        StringBuilder table = new StringBuilder("""
                Stable. The refusal of one input of a batch is always a 422 with its `index`. A status that has no code \
                here has its own name as one, such as `method_not_allowed`.

                | Status | Code | Meaning |
                |---|---|---|
                """);
        for (ErrorCode code : ErrorCode.values()) {
            table.append("| %d | `%s` | %s |\n".formatted(code.status(), code.word(), code.meaning()));
        }
        for (Refusal.Reason reason : Refusal.Reason.values()) {
            table.append("| 422 | `%s` | %s |\n".formatted(reason.code(), meaning(reason)));
        }
        return table.toString();
    }

    private static String meaning(Refusal.Reason reason) {
        return switch (reason) {
            case MALFORMED_INPUT -> "The input is not one of this game's.";
            case GAME_OVER -> "The game is over. A lost one takes only `extra`.";
            case OFF_BOARD -> "The cell is not on the board.";
            case NOT_NEIGHBOURS -> "The cells are not next to each other.";
            case NOT_SWAPPABLE -> "One of the cells holds nothing that can be swapped.";
            case NO_MATCH -> "The swap would match nothing.";
            case NOT_A_BONUS -> "The tapped cell holds no bonus that can fire.";
            case PRACTICE_ONLY -> "Only a practice game takes this input.";
            case NOTHING_TO_REWIND -> "There is no move to take back.";
            case BONUS_NOT_TAKEN -> "The game takes no starting bonuses, has this one already, or has had a move.";
            case NO_EFFECT -> "The booster would do nothing, and is not spent.";
            case TICK_MISSING -> "In the pool and in timed levels every input needs its tick.";
            case TICK_BACKWARDS -> "The tick is before the game's.";
            case TOO_SOON -> "The board is busy, or the pool's inputs come too thickly.";
            case TIME_UP -> "The time has run out; send `wait`.";
            case NO_SUCH_OBJECT -> "The object is not in the pool at that tick.";
            case NOTHING_HELD -> "A drag or release needs a grab before it.";
            case OUTSIDE_POOL -> "The point is not on the pool's floor.";
        };
    }
}
