package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.rules.tree.Numbers;

/** A volume from 0 to 100 that is remembered. */
public final class VolumeSetting {
    private final Storage storage;
    private final String key;
    private int percent;

    VolumeSetting(Storage storage, String name, int usual) {
        this.storage = storage;
        key = "gemfall.volume." + name;
        String stored = storage.get(key);
        int remembered = stored == null ? Numbers.NOT_A_NUMBER : Numbers.parse(stored);
        percent = remembered < 0 || remembered > 100 ? usual : remembered;
    }

    public int percent() {
        return percent;
    }

    public void set(int newPercent) {
        percent = newPercent;
        storage.put(key, Integer.toString(percent));
    }

    /** Squared, because the ear hears a linear slider as crowded at the quiet end. */
    double gain() {
        return percent * percent / 10_000.0;
    }
}
