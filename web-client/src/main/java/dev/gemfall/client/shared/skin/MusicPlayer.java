package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.AudioOutput.Tone;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;

/** Plays the skin's music round and round while the page is in view: a file, or a tune a beat at a time. */
public final class MusicPlayer {
    /** Each beat is handed to the speaker this early, so that a late timer does not make it limp. */
    private static final double LEAD = 0.2;

    private static final double BETWEEN_LOOKS = 0.25;

    private final Skin skin;
    private final Platform platform;
    private final VolumeSetting volume;
    private int beat;
    private double due;

    public MusicPlayer(Skin skin, Platform platform) {
        this.skin = skin;
        this.platform = platform;
        volume = new VolumeSetting(platform.storage(), "music", 50);
    }

    public VolumeSetting volume() {
        return volume;
    }

    /** Looks at the skin each time, since another may have come into force. */
    public void keepPlaying() {
        JsonValue music = skin.music();
        boolean heard = volume.percent() > 0 && platform.page().isVisible();
        String url = music.tree() instanceof String file ? Skin.FOLDER + file : "";
        platform.speaker().loop(url, heard && !url.isEmpty() ? volume.gain() : 0);
        if (heard && music.number("beat") > 0) {
            playBeat(music);
        } else {
            platform.timers().after(BETWEEN_LOOKS, this::keepPlaying);
        }
    }

    private void playBeat(JsonValue tune) {
        double now = platform.timers().now();
        due = Math.max(due, now);
        for (JsonValue voice : tune.children("voices")) {
            playNote(voice, due - now);
        }
        beat++;
        due += tune.number("beat");
        platform.timers().after(due - now - LEAD, this::keepPlaying);
    }

    /** A voice's notes are MIDI numbers, one a beat, with a dot for a rest. */
    private void playNote(JsonValue voice, double delay) {
        List<String> notes = TextSplitter.list(voice.text("notes"), ' ');
        int note = notes.isEmpty() ? Numbers.NOT_A_NUMBER : Numbers.parse(notes.get(beat % notes.size()));
        if (note != Numbers.NOT_A_NUMBER) {
            double hertz = 440 * Math.pow(2, (note - 69) / 12.0);
            double gain = voice.number("gain") * volume.gain();
            platform.speaker().play(new Tone(voice.text("wave"), hertz, hertz, delay, voice.number("length"), gain));
        }
    }
}
