package dev.gemfall.client.shared.platform;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text that outlasts a reload, where the browser allows it. */
public interface Storage {
    List<String> keys();

    @Nullable
    String get(String key);

    void put(String key, String value);

    void remove(String key);

    default void putOrRemove(String key, @Nullable String value) {
        if (value == null) {
            remove(key);
        } else {
            put(key, value);
        }
    }
}
