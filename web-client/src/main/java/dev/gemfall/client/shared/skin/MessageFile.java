package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the server answers when it is asked for the game's messages, or for a part's. */
public record MessageFile(JsonValue json) {
    public static final String GAME = "game";

    /** Its name is as its speakers write it. */
    public record Language(String code, String name) {}

    /** With no language, the server chooses one by the browser's. */
    public static String path(String name, @Nullable String language) {
        return "messages/" + name + ".json" + (language == null ? "" : "?lang=" + language);
    }

    /** The code of the one that the server has chosen. */
    public String language() {
        return json.text("language");
    }

    /** All that a player can choose. */
    public List<Language> languages() {
        return json.list("languages", language -> new Language(language.text("code"), language.text("name")));
    }

    public JsonValue messages() {
        return json.child("messages");
    }
}
