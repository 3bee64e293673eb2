package dev.gemfall.client.game.replay;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;

/** Shows the game that a {@link Playback} is at. */
public interface ReplayView {
    /** Shows this game as it stands, in place of the last. */
    void cutTo(Game game);

    /** Plays an input on that game at once, and starts to show what comes of it. */
    void play(Input input);

    /** Whether the last move is still showing, so that the next must wait. */
    boolean isBusy();

    /**
     * Lets a frame's time pass, and tells whether anything is still moving.
     *
     * @param between how far the frame is from the place before the last to the last, from 0 to 1
     */
    boolean draw(double seconds, double speed, double between);

    default void close() {}
}
