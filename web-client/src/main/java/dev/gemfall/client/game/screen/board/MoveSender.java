package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.shared.board.BoardHost;
import dev.gemfall.client.shared.board.painting.BoardSelection;
import dev.gemfall.rules.match.MatchInput;
import java.util.Map;
import java.util.function.Consumer;

/** How the moves made on a board get to the server. */
interface MoveSender {
    /** As {@link BoardHost#takes}. */
    default boolean takes(MatchInput move) {
        return false;
    }

    /** As {@link BoardHost#needsDraw}. */
    default boolean needsDraw(MatchInput input) {
        return false;
    }

    /** As {@link BoardHost#fetchDraw}. */
    default void fetchDraw(MatchInput input, Consumer<MatchInput> then) {
        then.accept(input);
    }

    /** The screen is whole, and its board takes inputs. */
    default void start() {}

    /** The board has played an input. */
    default void played(MatchInput input) {}

    default void pointed(BoardSelection pointer) {}

    default void stilled() {}

    /**
     * Has the server take a booster, which the board then plays.
     *
     * @param sent the input, perhaps with a price
     * @param then hears whether it was spent, unless the screen is loaded anew
     */
    void spend(MatchInput input, Map<String, Object> sent, Consumer<Boolean> then);

    default void close() {}
}
