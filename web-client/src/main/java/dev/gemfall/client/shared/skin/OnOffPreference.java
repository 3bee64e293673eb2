package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.Storage;

/** What a player can switch off. Each is remembered, and on at first. */
public enum OnOffPreference {
    MOTION("motion"),
    VIBRATION("vibration"),
    HINTS("hints");

    private final String word;

    OnOffPreference(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }

    public boolean isOn(Storage storage) {
        return storage.get(key()) == null;
    }

    public void set(Storage storage, boolean on) {
        storage.putOrRemove(key(), on ? null : "off");
    }

    private String key() {
        return "gemfall." + word;
    }
}
