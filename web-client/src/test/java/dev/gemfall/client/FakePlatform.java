package dev.gemfall.client;

import dev.gemfall.client.shared.platform.AudioOutput;
import dev.gemfall.client.shared.platform.AudioOutput.Tone;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.client.shared.platform.NumberRules;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.rules.testing.Trees;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.NumberFormat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** A platform whose clock, network and speaker a test works by hand. It has no page. */
public final class FakePlatform implements Network, Storage, Timers, AudioOutput, Json {
    public record Call(Request request, Consumer<Response> then) {
        public void answer(int status, String body) {
            then.accept(new Response(status, body, ""));
        }
    }

    public static final class FakeSocket implements Socket {
        public final List<String> sent = new ArrayList<>();
        public Consumer<String> receive;
        public Runnable drop;
        public boolean open;

        @Override
        public boolean isOpen() {
            return open;
        }

        @Override
        public void send(String message) {
            sent.add(message);
        }

        @Override
        public void close() {
            open = false;
        }
    }

    private record Task(double time, Runnable action) {}

    public final Deque<Call> calls = new ArrayDeque<>();
    public final Deque<FakeSocket> sockets = new ArrayDeque<>();
    public final Map<String, String> stored = new HashMap<>();
    public final List<Tone> tones = new ArrayList<>();
    public final List<String> files = new ArrayList<>();
    public String looping = "";

    private final List<Task> tasks = new ArrayList<>();
    private double now;

    public static JsonValue siteFile(String path) {
        return resource("/static/" + path);
    }

    /** The game's messages, or a part's, as the client comes with them. */
    public static JsonValue messages(String file, String language) {
        return resource("/messages/" + file + "/" + language + ".json");
    }

    public static Translations english(String file) {
        return new Translations(messages(file, "en"), new NumberRules() {
            @Override
            public String format(double number) {
                return NumberFormat.getInstance(Locale.ENGLISH).format(number);
            }

            @Override
            public String pluralForm(int number) {
                return number == 1 ? "one" : "other";
            }
        });
    }

    private static JsonValue resource(String path) {
        try (InputStream file = FakePlatform.class.getResourceAsStream(path)) {
            return new JsonValue(Trees.parse(new String(file.readAllBytes(), StandardCharsets.UTF_8)));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public Platform platform() {
        return new Platform(null, this, this, this, this, this);
    }

    public void pass(double seconds) {
        double end = now + seconds;
        while (tasks.stream().anyMatch(task -> task.time() <= end)) {
            Task next = Collections.min(tasks, Comparator.comparingDouble(Task::time));
            tasks.remove(next);
            now = next.time();
            next.action().run();
        }
        now = end;
    }

    @Override
    public void send(Request request, Consumer<Response> then) {
        calls.add(new Call(request, then));
    }

    @Override
    public Socket connect(String path, Consumer<String> received, Runnable closed) {
        FakeSocket socket = new FakeSocket();
        socket.receive = received;
        socket.drop = closed;
        sockets.add(socket);
        return socket;
    }

    @Override
    public List<String> keys() {
        return List.copyOf(stored.keySet());
    }

    @Override
    public String get(String key) {
        return stored.get(key);
    }

    @Override
    public void put(String key, String value) {
        stored.put(key, value);
    }

    @Override
    public void remove(String key) {
        stored.remove(key);
    }

    @Override
    public double now() {
        return now;
    }

    @Override
    public void after(double seconds, Runnable task) {
        tasks.add(new Task(now + seconds, task));
    }

    @Override
    public void nextFrame(Runnable task) {
        after(1 / 60.0, task);
    }

    @Override
    public void play(Tone tone) {
        tones.add(tone);
    }

    @Override
    public void playFile(String url, double gain) {
        files.add(url);
    }

    @Override
    public void loop(String url, double gain) {
        looping = gain > 0 ? url : "";
    }

    @Override
    public void vibrate(int milliseconds) {}

    @Override
    public Object parse(String text) {
        try {
            return Trees.parse(text);
        } catch (JacksonException notJson) {
            return null;
        }
    }

    @Override
    public String write(Object tree) {
        return JsonMapper.shared().writeValueAsString(tree);
    }
}
