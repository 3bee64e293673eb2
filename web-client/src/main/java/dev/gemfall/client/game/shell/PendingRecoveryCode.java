package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Storage;
import org.jspecify.annotations.Nullable;

/** A new recovery code on its way to the player. Only the name of the player who is owed one outlasts a reload. */
public final class PendingRecoveryCode {
    private static final String OWED_KEY = "gemfall.code-owed";

    private final Storage storage;
    private String text = "";

    public PendingRecoveryCode(Storage storage) {
        this.storage = storage;
    }

    /** The player for whom the server may have made one that they have not kept. */
    public @Nullable String owedTo() {
        return storage.get(OWED_KEY);
    }

    public void setOwedTo(@Nullable String name) {
        storage.putOrRemove(OWED_KEY, name);
    }

    public void receive(String code) {
        text = code;
    }

    /** Whether one has arrived, and is yet to be kept. */
    public boolean isWaiting() {
        return !text.isEmpty();
    }

    public String text() {
        return text;
    }

    public void clear() {
        text = "";
        setOwedTo(null);
    }
}
