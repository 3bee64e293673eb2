package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.AudioOutput;
import dev.gemfall.client.shared.platform.AudioOutput.Tone;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.platform.Timers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plays the skin's sounds by name. */
public final class SoundPlayer {
    private final Skin skin;
    private final AudioOutput speaker;
    private final Timers timers;
    private final VolumeSetting volume;
    private final Storage storage;
    private final Map<String, Double> lastPlayed = new HashMap<>();

    private boolean muted;
    private boolean switchedOff;
    private boolean takesPaths;

    public SoundPlayer(Skin skin, Platform platform) {
        this.skin = skin;
        speaker = platform.speaker();
        timers = platform.timers();
        storage = platform.storage();
        volume = new VolumeSetting(platform.storage(), "sound", 80);
    }

    public VolumeSetting volume() {
        return volume;
    }

    /** For skipping ahead, which would otherwise play all that it skips at once. */
    public void setMuted(boolean newMuted) {
        muted = newMuted;
    }

    /** Silent and without vibration, whatever the volume that is remembered. */
    public void setSwitchedOff(boolean newSwitchedOff) {
        switchedOff = newSwitchedOff;
    }

    /** From now on a name with a dot or a slash, unless the skin has it, is the address of a file. */
    public void takePaths() {
        takesPaths = true;
    }

    public boolean has(String name) {
        return skin.sound(name) != null || isPath(name);
    }

    public void play(String name) {
        play(name, 0);
    }

    /** A synthesised sound is raised by that many semitones. Many of one sound at once play as one. */
    public void play(String name, int semitones) {
        double now = timers.now();
        if (muted || switchedOff || volume.percent() == 0 || now - lastPlayed.getOrDefault(name, -1.0) < 0.05) {
            return;
        }
        lastPlayed.put(name, now);
        Object sound = skin.sound(name);
        if (sound instanceof String file) {
            speaker.playFile(Skin.FOLDER + file, volume.gain());
        } else if (sound instanceof List<?> tones) {
            double pitch = Math.pow(2, semitones / 12.0);
            tones.forEach(tone -> speaker.play(tone(new JsonValue(tone), pitch)));
        } else if (isPath(name)) {
            speaker.playFile(name, volume.gain());
        }
    }

    public void vibrate() {
        if (!switchedOff && !muted && OnOffPreference.VIBRATION.isOn(storage)) {
            speaker.vibrate(12);
        }
    }

    private boolean isPath(String name) {
        return takesPaths && (name.contains(".") || name.contains("/"));
    }

    private Tone tone(JsonValue tone, double pitch) {
        double from = tone.number("from") * pitch;
        double to = tone.raw("to") == null ? from : tone.number("to") * pitch;
        double gain = tone.number("gain") * volume.gain();
        return new Tone(tone.text("wave"), from, to, tone.number("at"), tone.number("length"), gain);
    }
}
