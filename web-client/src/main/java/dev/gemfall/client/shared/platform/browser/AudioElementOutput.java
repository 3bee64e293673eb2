package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.AudioOutput;
import dev.gemfall.client.shared.platform.AudioOutput.Tone;
import org.teavm.jso.JSBody;

/** Plays files through an audio element, which unlike {@code fetch} reads them from disk and from other origins. */
final class AudioElementOutput implements AudioOutput {
    private final AudioOutput synthesiser = new WebAudioOutput();

    @Override
    public void play(Tone tone) {
        synthesiser.play(tone);
    }

    @Override
    public void playFile(String url, double gain) {
        playAudio(url, gain);
    }

    @Override
    public void loop(String url, double gain) {
        synthesiser.loop(url, gain);
    }

    @Override
    public void vibrate(int milliseconds) {
        synthesiser.vibrate(milliseconds);
    }

    @JSBody(
            params = {"url", "gain"},
            script = """
            var audio = new Audio(url);
            audio.volume = gain;
            audio.play().then(null, function(cause) {
                if (cause.name !== 'NotAllowedError') console.warn('Cannot play ' + audio.src + ': ' + cause.message);
            });""")
    private static native void playAudio(String url, double gain);
}
