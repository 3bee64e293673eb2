package dev.gemfall.client.game.screen.replay;

import dev.gemfall.client.game.replay.GameRecording;
import dev.gemfall.client.game.replay.Playback;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;

/** The scrubber and the buttons that work a playback. */
final class PlaybackBar {
    private final App app;
    private final Element bar;
    private final Element scrubber;
    private final GameRecording recording;
    private final Playback playback;

    /** What the buttons show, so that a frame in which none of it has changed leaves them alone. */
    private List<Object> shown = List.of();

    PlaybackBar(App app, Element bar, GameRecording recording, Playback playback) {
        this.app = app;
        this.bar = bar;
        this.recording = recording;
        this.playback = playback;
        scrubber = bar.find(".scrubber");
        scrubber.on("input", () -> playback.seek(Numbers.parse(scrubber.value())));
        app.onClick(bar.find(".toggle"), playback::toggle);
        app.onClick(bar.find(".step-back"), () -> playback.step(-1));
        app.onClick(bar.find(".step-on"), () -> playback.step(1));
        app.onClick(bar.find(".speed"), playback::nextSpeed);
        app.onClick(bar.find(".live"), playback::goLive);
    }

    void focus() {
        bar.find(".toggle").focus();
    }

    /** {@code growing} says whether the game is being played now. */
    void show(boolean growing) {
        int length = recording.length();
        scrubber.setAttribute("max", String.valueOf(length));
        // A watcher is always a little behind, which would have the knob tremble.
        int knob = playback.isLive() ? length : playback.place();
        scrubber.setValue(String.valueOf(knob));
        scrubber.setStyle("--filled", 100.0 * knob / Math.max(1, length) + "%");

        String place = words(playback.place());
        List<Object> state =
                List.of(place, words(length), playback.isPlaying(), playback.speed(), playback.isLive(), growing);
        if (!state.equals(shown)) {
            shown = state;
            bar.find(".place").setText(growing ? place : app.text("replay.place", place, words(length)));
            scrubber.setAttribute("aria-valuetext", app.text("replay.placeSaid", place, words(length)));
            showButtons(growing);
        }
    }

    private void showButtons(boolean growing) {
        Element toggle = bar.find(".toggle");
        toggle.setAttribute("aria-label", app.text(playback.isPlaying() ? "action.pause" : "action.play"));
        app.theme.showSprite(toggle.find("img"), playback.isPlaying() ? "icon-pause" : "icon-play");
        double speed = playback.isLive() ? 1 : playback.speed();
        String times = app.text("replay.times", speed < 1 ? String.valueOf(speed) : String.valueOf((int) speed));
        bar.find(".speed").setText(times);
        bar.find(".speed").setAttribute("aria-label", app.text("replay.speed", times));
        bar.find(".speed").setDisabled(playback.isLive());
        bar.find(".live").setHidden(!growing);
        bar.find(".live").setAttribute("aria-pressed", String.valueOf(playback.isLive()));
    }

    private String words(int place) {
        return recording.end() instanceof PoolGame
                ? Widgets.clock(place / Input.TICKS_PER_SECOND)
                : app.theme.messages().number(place);
    }
}
