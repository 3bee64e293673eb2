package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.shared.platform.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The languages that have a file under {@code messages}. */
public final class Languages {
    public static final List<String> CODES = List.of("en", "de");
    /** The storage key of the player's own choice. */
    public static final String KEY = "gemfall.language";

    private Languages() {}

    /** The player's own choice, or else the first of the browser's that there is a file for, or else English. */
    public static String choose(Storage storage, List<String> ofBrowser) {
        List<String> wishes = new ArrayList<>(ofBrowser);
        wishes.add(0, Objects.requireNonNullElse(storage.get(KEY), ""));
        for (String wish : wishes) {
            int dash = wish.indexOf('-');
            String code = dash < 0 ? wish : wish.substring(0, dash);
            if (CODES.contains(code)) {
                return code;
            }
        }
        return CODES.get(0);
    }
}
