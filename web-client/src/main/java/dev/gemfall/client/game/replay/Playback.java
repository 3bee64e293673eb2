package dev.gemfall.client.game.replay;

import dev.gemfall.client.shared.animation.FrameLoop;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.rules.game.Input;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a recording in a view: play, pause, speed, step and jump, and keeping up with one that still grows. */
public final class Playback {
    private static final List<Double> SPEEDS = List.of(1.0, 2.0, 4.0, 0.5);
    private static final double CATCHING_UP = 2;

    private final GameRecording recording;
    private final ReplayTimescale timescale;
    private final ReplayView view;
    private final Runnable changed;
    private final FrameLoop frames;
    private Playhead head;
    private boolean growing;
    private boolean live;
    private boolean playing = true;
    private boolean closed;
    private int speedChoice;

    /** The places that time has earned and that have not been played; below 0 while a watcher lets inputs gather. */
    private double owed;

    /** Plays from the start, or live if the recording is {@code growing}. {@code changed} runs after each frame. */
    public Playback(GameRecording recording, boolean growing, ReplayView view, Timers timers, Runnable changed) {
        this.recording = recording;
        this.growing = growing;
        this.view = view;
        this.changed = changed;
        timescale = recording.timescale();
        frames = new FrameLoop(timers, this::frame);
        live = growing;
        head = recording.at(live ? livePlace() : 0);
        view.cutTo(head.game());
        frames.wake();
    }

    public int place() {
        return head.place();
    }

    /** The input that is showing; null at the start. */
    public @Nullable Input lastInput() {
        return head.lastInput();
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Whether it is keeping up with a game that is being played. */
    public boolean isLive() {
        return live && growing;
    }

    /** Whether all that there is so far has been shown. */
    public boolean isAtEnd() {
        return place() == recording.length() && !view.isBusy();
    }

    public double speed() {
        return SPEEDS.get(speedChoice);
    }

    public void nextSpeed() {
        speedChoice = (speedChoice + 1) % SPEEDS.size();
        frames.wake();
    }

    /** Pauses or plays; at the end of a finished game, plays it again. */
    public void toggle() {
        if (!playing && !growing && place() == recording.length()) {
            cutTo(0);
        }
        playing = !playing;
        live = false;
        frames.wake();
    }

    /** Pauses a step further on, or with -1 a step back. */
    public void step(int direction) {
        if (direction * timescale.step == 1 && place() < recording.length() && !view.isBusy()) {
            pause();
            head.moveTo(place() + 1, view::play);
        } else {
            seek(place() + direction * timescale.step);
        }
    }

    /** Pauses at a place, or at the nearer end if there is no such place. */
    public void seek(int place) {
        pause();
        int within = Math.max(0, Math.min(recording.length(), place));
        if (within != place()) {
            cutTo(within);
        }
    }

    public void goLive() {
        playing = true;
        live = true;
        cutTo(livePlace());
        frames.wake();
    }

    /** Takes the inputs that have been made since, and whether more may come. Throws as {@link GameRecording#add}. */
    public void extend(List<?> inputs, boolean stillGrowing) {
        boolean ranDry = place() == recording.length();
        recording.add(inputs);
        growing = stillGrowing;
        if (live && ranDry && place() < recording.length()) {
            // Going on at once would run dry again before each batch.
            owed = 1 - timescale.lag / 2.0;
        }
        frames.wake();
    }

    public void close() {
        closed = true;
        view.close();
    }

    private void pause() {
        playing = false;
        live = false;
        frames.wake();
    }

    private int livePlace() {
        return Math.max(0, recording.length() - timescale.lag);
    }

    private void cutTo(int place) {
        head = recording.at(place);
        owed = 0;
        view.cutTo(head.game());
    }

    private boolean frame(double seconds) {
        if (closed) {
            return false;
        }
        if (live && recording.length() - place() > timescale.farBehind()) {
            cutTo(livePlace());
        }
        double liveSpeed = recording.length() - place() > timescale.behind() ? CATCHING_UP : 1;
        double speed = live ? liveSpeed : speed();
        if (playing && !view.isBusy()) {
            owed += seconds * speed * timescale.perSecond;
            advance();
        }
        boolean moving = view.draw(seconds, speed, owed < 0 ? 1 : Math.min(1, owed));
        changed.run();
        return moving || view.isBusy() || (playing && (place() < recording.length() || !growing));
    }

    private void advance() {
        // Inputs may have been added at the place that is showing.
        head.moveTo(place(), view::play);
        for (; owed >= 1 && place() < recording.length() && !view.isBusy(); owed--) {
            head.moveTo(place() + 1, view::play);
        }
        if (isAtEnd()) {
            owed = 1;
            playing = growing;
            live = growing;
        }
    }
}
