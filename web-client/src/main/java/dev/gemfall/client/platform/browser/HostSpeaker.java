package dev.gemfall.client.platform.browser;

import dev.gemfall.client.platform.Speaker;
import dev.gemfall.client.platform.Speaker.Tone;
import org.teavm.jso.JSBody;

/** Plays files through an audio element, which unlike {@code fetch} reads them from disk and from other origins. */
final class HostSpeaker implements Speaker {
    private final Speaker synthesiser = new WebAudio();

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
