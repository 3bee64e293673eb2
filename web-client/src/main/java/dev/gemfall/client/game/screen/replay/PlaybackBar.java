package dev.gemfall.client.game.screen.replay;

import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.replay.GameRecording;
import dev.gemfall.client.game.replay.Playback;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;

/** The scrubber and the buttons that work a playback. */
final class PlaybackBar {
    private final Ui ui;
    private final Element bar;
    private final Element scrubber;
    private final GameMode mode;
    private final GameRecording recording;
    private final Playback playback;

    /** What the buttons show, so that a frame in which none of it has changed leaves them alone. */
    private List<Object> shown = List.of();

    PlaybackBar(Ui ui, Element bar, OpenedReplay replay, Playback playback) {
        this.ui = ui;
        this.bar = bar;
        mode = replay.mode();
        recording = replay.recording();
        this.playback = playback;
        scrubber = bar.find(".scrubber");
        scrubber.on("input", () -> playback.seek(Numbers.parse(scrubber.value())));
        ui.onClick(bar.find(".toggle"), playback::toggle);
        ui.onClick(bar.find(".step-back"), () -> playback.step(-1));
        ui.onClick(bar.find(".step-on"), () -> playback.step(1));
        ui.onClick(bar.find(".speed"), playback::nextSpeed);
        ui.onClick(bar.find(".live"), playback::goLive);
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

        String place = mode.describePlace(playback.place());
        List<Object> state = List.of(
                place, mode.describePlace(length), playback.isPlaying(), playback.speed(), playback.isLive(), growing);
        if (!state.equals(shown)) {
            shown = state;
            bar.find(".place").setText(growing ? place : ui.text("replay.place", place, mode.describePlace(length)));
            scrubber.setAttribute("aria-valuetext", ui.text("replay.placeSaid", place, mode.describePlace(length)));
            showButtons(growing);
        }
    }

    private void showButtons(boolean growing) {
        Element toggle = bar.find(".toggle");
        toggle.setAttribute("aria-label", ui.text(playback.isPlaying() ? "action.pause" : "action.play"));
        ui.theme().showSprite(toggle.find("img"), playback.isPlaying() ? "icon-pause" : "icon-play");
        double speed = playback.isLive() ? 1 : playback.speed();
        String times = ui.text("replay.times", ui.theme().messages().numbers().format(speed));
        bar.find(".speed").setText(times);
        bar.find(".speed").setAttribute("aria-label", ui.text("replay.speed", times));
        bar.find(".speed").setDisabled(playback.isLive());
        bar.find(".live").setHidden(!growing);
        bar.find(".live").setFlag("aria-pressed", playback.isLive());
    }
}
