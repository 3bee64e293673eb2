package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.rules.tree.Numbers;
import java.util.Objects;

/** Takes turns among the texts {@code KEY.1}, {@code KEY.2} and so on, so that none comes twice running, even after a reload. */
public record TextVariants(Storage storage) {
    private static final String LAST_KEY = "gemfall.last.";

    public String next(Translations messages, String key) {
        int following = Numbers.parse(Objects.requireNonNullElse(storage.get(LAST_KEY + key), "0")) + 1;
        int number = messages.has(key + "." + following) ? following : 1;
        storage.put(LAST_KEY + key, String.valueOf(number));
        return messages.text(key + "." + number);
    }
}
