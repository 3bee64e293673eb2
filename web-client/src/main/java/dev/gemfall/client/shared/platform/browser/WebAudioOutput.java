package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.AudioOutput;
import dev.gemfall.client.shared.platform.AudioOutput.Tone;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

class WebAudioOutput implements AudioOutput {
    private @Nullable JSObject context;

    WebAudioOutput() {
        // Browsers let sound start only inside a gesture, so a part that loads after one takes the client's context.
        JSObject shared = sharedByScripts();
        context = contextIn(shared);
        onGesture(() -> context = wake(shared));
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
            playFile(context, url, gain);
        }
    }

    @Override
    public void loop(String url, double gain) {
        if (context != null) {
            loop(context, url, gain);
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
    private static native void onGesture(JsCallback listener);

    /** A page without parts, such as one that embeds a board, shares nothing. */
    @JSBody(script = "return window.gemfall && gemfall.parts ? gemfall : {};")
    private static native JSObject sharedByScripts();

    @JSBody(params = "shared", script = "return shared.audio || null;")
    private static native @Nullable JSObject contextIn(JSObject shared);

    @JSBody(params = "shared", script = """
            var context = shared.audio || null;
            if (!context && window.AudioContext) {
                context = shared.audio = new AudioContext();
                context.files = {};
                context.limiter = context.createDynamicsCompressor();
                context.limiter.connect(context.destination);
                context.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
                var samples = context.noise.getChannelData(0);
                for (var i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
            }
            if (context && context.state !== 'running') context.resume();
            if (context && context.music && context.musicLevel.gain.value) context.music.play().then(null, function() {});
            return context;""")
    private static native @Nullable JSObject wake(JSObject shared);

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

    /** A file is decoded once. One that comes too late is not played, and one that fails is asked for again. */
    @JSBody(
            params = {"context", "url", "gain"},
            script = """
            var asked = context.currentTime;
            context.files[url] = context.files[url] || fetch(url)
                .then(function(response) { return response.arrayBuffer(); })
                .then(function(bytes) { return context.decodeAudioData(bytes); });
            context.files[url].then(function(buffer) {
                if (context.state !== 'running' || context.currentTime > asked + 1) return;
                var source = new AudioBufferSourceNode(context, {buffer: buffer});
                source.connect(new GainNode(context, {gain: gain})).connect(context.limiter);
                source.start();
            }, function() { context.files[url] = null; });""")
    private static native void playFile(JSObject context, String url, double gain);

    /** Music is streamed, as it would be huge decoded. It goes through a gain because iOS ignores an element's volume. */
    @JSBody(
            params = {"context", "url", "gain"},
            script = """
            if (!context.music) {
                if (!gain) return;
                context.music = new Audio();
                context.music.loop = true;
                context.musicLevel = new GainNode(context);
                context.createMediaElementSource(context.music).connect(context.musicLevel).connect(context.limiter);
            }
            var music = context.music;
            context.musicLevel.gain.value = gain;
            if (gain && music.getAttribute('src') !== url) music.src = url;
            if (!gain) music.pause();
            else if (music.paused && !music.error) music.play().then(null, function() {});""")
    private static native void loop(JSObject context, String url, double gain);

    @JSBody(params = "milliseconds", script = "if (navigator.vibrate) navigator.vibrate(milliseconds);")
    private static native void buzz(int milliseconds);
}
