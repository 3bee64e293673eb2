package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;
/** What the server answers when it is asked for the game's messages, or for a part's. */
public record MessageFile(JsonValue json) {
    public static final String GAME = "game";

    /** With no language, the server chooses one by the browser's. */
    public static String path(String name, @Nullable String language) {
        return "messages/" + name + ".json" + (language == null ? "" : "?lang=" + language);
    }

    /** The code of the one that the server has chosen. */
    public String language() {
        return json.text("language");
    }

    /** All that a player can choose, each with a {@code code} and a {@code name}. */
    public List<JsonValue> languages() {
        return json.children("languages");
    }

    public JsonValue messages() {
        return json.child("messages");
    }
}
