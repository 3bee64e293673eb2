package dev.gemfall.client.shared.platform.browser;

import org.teavm.jso.JSBody;

/** Plays files through an audio element, which unlike {@code fetch} reads them from disk and from other origins. */
final class AudioElementOutput extends WebAudioOutput {
    @Override
    public void playFile(String url, double gain) {
        playAudio(url, gain);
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
