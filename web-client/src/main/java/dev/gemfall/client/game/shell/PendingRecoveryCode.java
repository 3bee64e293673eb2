package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Storage;

/** A new recovery code on its way to the player. Only the fact that one is owed outlasts a reload. */
public final class PendingRecoveryCode {
    private static final String OWED_KEY = "gemfall.code-owed";

    private final Storage storage;
    private String text = "";

    public PendingRecoveryCode(Storage storage) {
        this.storage = storage;
    }

    /** Whether the server may have made one that the player has not kept. */
    public boolean isOwed() {
        return storage.get(OWED_KEY) != null;
    }

    public void setOwed(boolean owed) {
        storage.putOrRemove(OWED_KEY, owed ? "true" : null);
    }

    public void receive(String code) {
        text = code;
        setOwed(true);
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
        setOwed(false);
    }
}
