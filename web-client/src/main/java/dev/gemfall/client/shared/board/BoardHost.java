package dev.gemfall.client.shared.board;

import dev.gemfall.client.shared.board.painting.BoardSelection;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.event.MatchEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Whoever holds the board. */
public interface BoardHost {
    /** The rules have taken an input, given here without its draw, and its animation is about to start or to go on. */
    void played(MatchInput input);

    /** An event is showing now. */
    void shown(MatchEvent event);

    /** The player has made a move. Tells whether the host has taken it, to be played when somebody else says so. */
    default boolean takes(MatchInput move) {
        return false;
    }

    /** Whether an input can be played only once it has a draw. */
    default boolean needsDraw(MatchInput input) {
        return false;
    }

    /** Gets a legal input its draw. The board waits until {@code then} has had the input, with a draw or without. */
    default void fetchDraw(MatchInput input, Consumer<MatchInput> then) {
        then.accept(input);
    }

    /** The player has picked a gem up or put it down, or moved the cursor. */
    default void pointed(BoardSelection pointer) {}

    /** The board was busy and is now still, also after a swap that slid back. */
    default void stilled() {}

    /**
     * One of the level's messages is due, just before its event is {@link #shown}. Tells whether the host sends it
     * in the board's place.
     */
    default boolean sends(String message, @Nullable Integer data) {
        return false;
    }
}
