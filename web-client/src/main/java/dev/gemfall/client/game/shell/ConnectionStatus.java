package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.sync.InputOutbox;

/** Whether the server is in reach, and what the player is told when it goes, comes back or overrules them. */
public final class ConnectionStatus implements InputOutbox.Listener {
    private static final double BETWEEN_KNOCKS = 2;

    private final App app;
    private boolean offline;

    ConnectionStatus(App app) {
        this.app = app;
    }

    public boolean isOffline() {
        return offline;
    }

    /** Tells whether the server is in reach, as far as is known, and if not says so. */
    public boolean require() {
        if (offline) {
            app.notices.showThen(app.text("notice.needsConnection"), app.text("notice.stillOffline"));
        }
        return !offline;
    }

    /** Says so if the server has gone out of reach, or come back. */
    public void show(boolean online, String words) {
        if (online == offline) {
            offline = !online;
            app.notices.showThen(app.text(words), online ? "" : app.text("notice.stillOffline"));
        }
    }

    /** Says that the server is out of reach, and knocks until it is back. */
    public void await() {
        show(false, "notice.offline");
        knock();
    }

    /** For when whatever would notice the server's return has stopped. */
    public void forget() {
        if (offline) {
            offline = false;
            app.notices.showBriefly("");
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
            app.server.session(refusal -> {});
            return;
        }
        if (code.equals("no_such_game") && !app.navigator.route().id().equals(game)) {
            // The moves were those of whoever was signed in before.
            return;
        }
        app.notices.showBriefly(
                app.text(app.theme.messages().has("overruled." + code) ? "overruled." + code : "overruled"));
        if (app.navigator.route().id().equals(game)) {
            app.navigator.refresh();
        }
    }

    private void knock() {
        app.outbox.whenEmpty(() -> app.server.session(reply -> {
            if (!reply.isTemporary()) {
                connectionChanged(true);
            } else if (offline) {
                app.platform.timers().after(BETWEEN_KNOCKS, this::knock);
            }
        }));
    }
}
