package dev.gemfall.client.platform;

import org.jspecify.annotations.Nullable;

/** Text that outlasts a reload, where the browser allows it. */
public interface Storage {
    @Nullable
    String get(String key);

    void put(String key, String value);

    void remove(String key);
}
