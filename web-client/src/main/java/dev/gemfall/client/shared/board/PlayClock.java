package dev.gemfall.client.shared.board;

import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;

/** The play clock of a timed game. It runs only while the player can play, and in other games gives no ticks. */
public final class PlayClock {
    private final Timers timers;
    private final MoveOrTimeLimit limit;
    private double ticks;
    private double lastRead;
    private boolean running;

    /** Starts, stopped, where the game's last input left off. */
    public PlayClock(Timers timers, MatchGame game) {
        this.timers = timers;
        limit = game.position().limit();
        ticks = limit.readyAt();
    }

    public boolean isRunning() {
        return running;
    }

    public void setRunning(boolean newRunning) {
        advance();
        running = newRunning;
    }

    /** The tick for an input made now. If animation ran faster than the rules allow, the clock jumps ahead. */
    public int tick() {
        advance();
        ticks = Math.max(ticks, limit.readyAt());
        return limit.isTimed() ? (int) ticks : Input.NO_TICK;
    }

    /** Rounded up, so that 0 means that the time is up. */
    public int secondsLeft() {
        advance();
        return (int) Math.max(0, Math.ceil((limit.deadline() - ticks) / Input.TICKS_PER_SECOND));
    }

    private void advance() {
        double now = timers.now();
        ticks += running ? (now - lastRead) * Input.TICKS_PER_SECOND : 0;
        lastRead = now;
    }
}
