package dev.gemfall.client.platform.browser;

import dev.gemfall.client.platform.Speaker;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

final class WebAudio implements Speaker {
    private @Nullable JSObject context;

    WebAudio() {
        // Browsers let sound start only inside a gesture.
        onGesture(() -> context = wake(context));
    }

    @Override
    public void play(Tone tone) {
        if (context != null) {
            play(context, tone.wave(), tone.from(), tone.to(), tone.delay(), tone.length(), tone.gain());
        }
    }

    @Override
    public void playFile(String url, double gain) {
        if (context != null) {
            playAudio(url, gain);
        }
    }

    @Override
    public void vibrate(int milliseconds) {
        if (context != null) {
            buzz(milliseconds);
        }
    }

    @JSBody(params = "listener", script = """
            addEventListener('pointerup', listener, true);
            addEventListener('keydown', listener, true);""")
    private static native void onGesture(Callback listener);

    @JSBody(params = "context", script = """
            if (!context && window.AudioContext) {
                context = new AudioContext();
                context.limiter = context.createDynamicsCompressor();
                context.limiter.connect(context.destination);
                context.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
                var samples = context.noise.getChannelData(0);
                for (var i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
            }
            if (context && context.state !== 'running') context.resume();
            return context;""")
    private static native @Nullable JSObject wake(@Nullable JSObject context);

    @JSBody(
            params = {"context", "wave", "from", "to", "delay", "length", "gain"},
            script = """
            if (context.state !== 'running') return;
            var start = context.currentTime + delay, end = start + length, source, pitched;
            if (wave === 'noise') {
                source = new AudioBufferSourceNode(context, {buffer: context.noise, loop: true});
                pitched = source.connect(new BiquadFilterNode(context, {type: 'bandpass'}));
            } else {
                source = pitched = new OscillatorNode(context, {type: wave});
            }
            pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
            var envelope = new GainNode(context, {gain: 0});
            envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.008)
                .exponentialRampToValueAtTime(0.0005, end);
            pitched.connect(envelope).connect(context.limiter);
            source.start(start);
            source.stop(end);""")
    private static native void play(
            JSObject context, String wave, double from, double to, double delay, double length, double gain);

    @JSBody(
            params = {"url", "gain"},
            script = "var audio = new Audio(url); audio.volume = gain; audio.play().then(null, function() {});")
    private static native void playAudio(String url, double gain);

    @JSBody(params = "milliseconds", script = "if (navigator.vibrate) navigator.vibrate(milliseconds);")
    private static native void buzz(int milliseconds);
}
