package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Local storage. Where it is full or forbidden, the game goes on without it. */
final class BrowserStorage implements Storage {
    private final String prefix;

    /** Sites under different paths of one host share their storage, and keep apart by a prefix to their keys. */
    BrowserStorage(String prefix) {
        this.prefix = prefix;
    }

    @Override
    public List<String> keys() {
        List<String> own = Lists.filter(List.of(listKeys()), key -> key.startsWith(prefix));
        return Lists.map(own, key -> key.substring(prefix.length()));
    }

    @Override
    public @Nullable String get(String key) {
        return read(prefix + key);
    }

    @Override
    public void put(String key, String value) {
        write(prefix + key, value);
    }

    @Override
    public void remove(String key) {
        delete(prefix + key);
    }

    @JSBody(script = "try { return Object.keys(localStorage); } catch (e) { return []; }")
    private static native String[] listKeys();

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (e) { return null; }")
    private static native @Nullable String read(String key);

    @JSBody(
            params = {"key", "value"},
            script = "try { localStorage.setItem(key, value); } catch (e) {}")
    private static native void write(String key, String value);

    @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (e) {}")
    private static native void delete(String key);
}
