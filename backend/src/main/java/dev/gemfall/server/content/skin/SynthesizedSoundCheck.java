package dev.gemfall.server.content.skin;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;
import java.util.regex.Pattern;

/** Checks sounds and music that the client synthesises. The bounds keep Web Audio from throwing, and ears from hurting. */
final class SynthesizedSoundCheck {
    private static final List<String> WAVES = List.of("sine", "triangle", "square", "sawtooth", "noise");
    private static final Pattern NOTE = Pattern.compile("\\.|\\d\\d?|1[01]\\d|12[0-7]");
    private static final int MOST_TONES = 32;
    private static final int MOST_VOICES = 8;

    private SynthesizedSoundCheck() {}

    static void checkSound(FieldReader holder, String key) {
        for (FieldReader tone : atMost(MOST_TONES, holder, key)) {
            checkTimbre(tone);
            tone.require("from");
            tone.number("from", 0, 1, 20_000);
            tone.number("to", 0, 1, 20_000);
            tone.number("at", 0, 0, 10);
            tone.refuseUnknownKeys();
        }
    }

    static void checkTune(FieldReader holder, String key) {
        FieldReader tune = holder.object(key);
        tune.number("beat", 0, 0.05, 10);
        for (FieldReader voice : atMost(MOST_VOICES, tune, "voices")) {
            tune.require("beat");
            checkTimbre(voice);
            voice.require("notes");
            if (!TextSplitter.list(voice.text("notes", ""), ' ').stream().allMatch(NOTE.asMatchPredicate())) {
                voice.fault("notes", "Must be MIDI numbers from 0 to 127, or dots for rests, with spaces between.");
            }
            voice.refuseUnknownKeys();
        }
        tune.refuseUnknownKeys();
    }

    private static void checkTimbre(FieldReader tone) {
        List.of("wave", "length", "gain").forEach(tone::require);
        tone.choice("wave", WAVES);
        tone.number("length", 0, 0.01, 10);
        tone.number("gain", 0, 0.001, 1);
    }

    private static List<FieldReader> atMost(int most, FieldReader holder, String key) {
        List<FieldReader> entries = holder.objects(key);
        if (entries.size() > most) {
            holder.fault(key, "May have at most " + most + " entries.");
        }
        return entries;
    }
}
