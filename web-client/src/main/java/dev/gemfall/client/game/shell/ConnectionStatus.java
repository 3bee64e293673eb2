package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.sync.InputOutbox;
import dev.gemfall.client.shared.platform.Element;

/** Whether the server is in reach, and what the player is told when it goes, comes back or overrules them. */
public final class ConnectionStatus implements InputOutbox.Listener {
    private static final double SECONDS_BETWEEN_TRIES = 2;

    private final Ui ui;
    private final PlayerApi api;
    private final Navigator navigator;
    private boolean offline;

    public ConnectionStatus(Ui ui, PlayerApi api, Navigator navigator) {
        this.ui = ui;
        this.api = api;
        this.navigator = navigator;
    }

    /** For a button that only the server can answer, and that would otherwise leave a game for nothing. */
    public void onClickOnline(Element button, Runnable action) {
        ui.onClick(button, () -> {
            if (require()) {
                action.run();
            }
        });
    }

    /** Tells whether the server is in reach, as far as is known, and if not says so. */
    public boolean require() {
        if (offline) {
            ui.notices().showThen(ui.text("notice.needsConnection"), ui.text("notice.stillOffline"));
        }
        return !offline;
    }

    /** Says so if the server has gone out of reach, or come back. */
    public void show(boolean online, String words) {
        if (online == offline) {
            offline = !online;
            ui.notices().showThen(ui.text(words), online ? "" : ui.text("notice.stillOffline"));
        }
    }

    /** Says that the server is out of reach, and keeps trying until it is back. */
    public void awaitServer(InputOutbox outbox) {
        show(false, "notice.offline");
        tryServer(outbox);
    }

    /** For when whatever would notice the server's return has stopped. */
    public void forget() {
        if (offline) {
            offline = false;
            ui.notices().showBriefly("");
        }
    }

    @Override
    public void connectionChanged(boolean online) {
        show(online, online ? "notice.online" : "notice.offline");
    }

    @Override
    public void overruled(String game, String code) {
        if (code.equals(PlayerApi.BANNED)) {
            // The socket's refusal has no screen of its own. That of any request has.
            api.session(refusal -> {});
            return;
        }
        if (code.equals("no_such_game") && !navigator.route().id().equals(game)) {
            // The moves were those of whoever was signed in before.
            return;
        }
        ui.notices().showBriefly(ui.textOr("overruled." + code, "overruled"));
        if (navigator.route().id().equals(game)) {
            navigator.refresh();
        }
    }

    @Override
    public void unranked(String game) {
        if (navigator.route().id().equals(game)) {
            ui.notices().showThen(ui.text("notice.unranked"), offline ? ui.text("notice.stillOffline") : "");
        }
    }

    private void tryServer(InputOutbox outbox) {
        outbox.whenEmpty(() -> api.session(reply -> {
            if (!reply.isTemporary()) {
                connectionChanged(true);
            } else if (offline) {
                ui.timers().after(SECONDS_BETWEEN_TRIES, () -> tryServer(outbox));
            }
        }));
    }
}
