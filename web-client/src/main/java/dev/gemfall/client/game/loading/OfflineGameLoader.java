package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.shell.ConnectionStatus;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.sync.InputOutbox;
import dev.gemfall.client.game.sync.OfflineGame;
import dev.gemfall.client.game.sync.OfflineGameStore;

/** Opens a game from what this device has kept of it, while the server is out of reach. */
record OfflineGameLoader(
        Ui ui, OfflineGameStore store, InputOutbox outbox, ConnectionStatus connection, GameScreenLoader screens) {
    /** A connection that is all but gone takes far longer to fail. */
    private static final double PATIENCE_SECONDS = 4;

    void openIfServerIsSlow(String id) {
        ui.later(PATIENCE_SECONDS, () -> open(id));
    }

    /** Tells whether there is such a game. */
    boolean open(String id) {
        OfflineGame offline = store.withId(id);
        OpenedGame opened = offline == null ? null : GameRebuilder.catchUp(offline);
        if (opened != null) {
            connection.awaitServer(outbox);
            screens.open(opened);
        }
        return opened != null;
    }
}
