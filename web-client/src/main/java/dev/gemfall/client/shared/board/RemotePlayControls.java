package dev.gemfall.client.shared.board;

import dev.gemfall.client.shared.board.painting.BoardSelection;
import dev.gemfall.rules.match.MatchInput;
import java.util.function.IntFunction;

/** What it takes to play on a board that somebody else's moves are shown on. */
public interface RemotePlayControls {
    /** Plays an input that is no gesture, made from its tick: another player's, a booster, a wait or a rewind. */
    void play(IntFunction<MatchInput> input);

    /**
     * Tells whether the rules would take a move, and if not shows the refusal. A swap starts to slide, and then waits to
     * be {@link #play played} or to {@link #slideBack}.
     */
    boolean rehearse(MatchInput move);

    void slideBack();

    BoardSelection pointer();

    /** Lets go of the gem that the player has picked up. */
    void putDown();

    /** Whether anything is still swapping, clearing or falling. */
    boolean isBusy();

    /** How many times faster than usual the animation runs. */
    void setSpeed(double speed);
}
