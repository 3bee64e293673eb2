package dev.gemfall.client.game.sync;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Inputs of one game that the server has not acknowledged, kept in storage under a key of their own. */
final class UnsentInputs {
    private static final String KEY_PREFIX = "gemfall.unsent.";

    final String game;
    final List<Object> inputs = new ArrayList<>();

    /** How many inputs come before these. */
    int sequence;

    /** The hash of the game after all of them; empty for a chunk that another page left. */
    String hash = "";

    /** Whether it is one input whose draw the player has yet to learn, so that an end it leads to must not count yet. */
    boolean tentative;

    /** Hears the draw of its one input, or null if that got none. */
    @Nullable
    Consumer<@Nullable Integer> whenLogged;

    private final Platform platform;
    private final String key;
    private @Nullable String stored;

    private UnsentInputs(Platform platform, String key, String game, int sequence) {
        this.platform = platform;
        this.key = key;
        this.game = game;
        this.sequence = sequence;
    }

    /** Its key is random, so that two tabs never overwrite each other's moves. */
    static UnsentInputs empty(Platform platform, String game, int sequence) {
        return new UnsentInputs(platform, KEY_PREFIX + Math.random(), game, sequence);
    }

    /** All in storage, each game's in order: this page's, and those left by a reload or by another tab. */
    static List<UnsentInputs> findAll(Platform platform) {
        List<UnsentInputs> chunks = new ArrayList<>();
        for (String key : platform.storage().keys()) {
            String text = key.startsWith(KEY_PREFIX) ? platform.storage().get(key) : null;
            JsonValue kept = platform.json().read(text);
            if (!kept.values("inputs").isEmpty()) {
                UnsentInputs chunk = new UnsentInputs(platform, key, kept.text("game"), kept.whole("sequence"));
                chunk.inputs.addAll(kept.values("inputs"));
                chunk.tentative = kept.flag("tentative");
                chunk.stored = text;
                chunks.add(chunk);
            }
        }
        chunks.sort((one, other) -> Integer.compare(one.sequence, other.sequence));
        return chunks;
    }

    /** How many inputs the game has after these. */
    int end() {
        return sequence + inputs.size();
    }

    boolean isSameAs(UnsentInputs other) {
        return key.equals(other.key);
    }

    void store() {
        if (!inputs.isEmpty()) {
            stored = platform.json()
                    .write(TreeBuilder.of("game", game)
                            .and("sequence", sequence)
                            .and("inputs", inputs)
                            .and("tentative", tentative ? true : null)
                            .build());
            platform.storage().put(key, stored);
        } else if (Objects.equals(stored, platform.storage().get(key))) {
            // Otherwise the tab that it came from is still open, and has added to it.
            platform.storage().remove(key);
        }
    }
}
