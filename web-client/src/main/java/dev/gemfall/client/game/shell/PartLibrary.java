package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.MessageFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fetches each {@link ClientPart} once, with its words. One that has failed to come is tried again when it is next wanted. */
public final class PartLibrary {
    /** The part with the account, its forms and lists, and the leaderboards. */
    public static final String ACCOUNT = "account";

    /** The part with the shop, the events, the inbox, the daily reward and the form for codes. */
    public static final String EVENTS = "events";

    /** The part with the garden and the choice of a face. */
    public static final String GARDEN = "garden";

    /** @param words the part's own */
    record Loaded(ClientPart part, JsonValue words) {}

    private final ClientPart.Loader loader;
    private final PlayerApi api;
    private final String language;
    private final Map<String, Loaded> loaded = new HashMap<>();
    private final Map<String, List<Consumer<@Nullable Loaded>>> waiting = new HashMap<>();

    public PartLibrary(ClientPart.Loader loader, PlayerApi api, String language) {
        this.loader = loader;
        this.api = api;
        this.language = language;
    }

    /** {@code then} gets null if the part cannot be had, and runs at once if it is here already. */
    void load(String name, Consumer<@Nullable Loaded> then) {
        if (loaded.containsKey(name)) {
            then.accept(loaded.get(name));
            return;
        }
        List<Consumer<@Nullable Loaded>> callbacks = waiting.computeIfAbsent(name, first -> new ArrayList<>());
        callbacks.add(then);
        if (callbacks.size() == 1) {
            fetch(name, outcome -> {
                waiting.remove(name);
                if (outcome != null) {
                    loaded.put(name, outcome);
                }
                callbacks.forEach(callback -> callback.accept(outcome));
            });
        }
    }

    private void fetch(String name, Consumer<@Nullable Loaded> then) {
        api.file(MessageFile.path(name, language), words -> {
            if (words.isOk() && words.body().exists()) {
                loader.load(
                        name,
                        part -> then.accept(
                                part == null ? null : new Loaded(part, new MessageFile(words.body()).messages())));
            } else {
                then.accept(null);
            }
        });
    }
}
