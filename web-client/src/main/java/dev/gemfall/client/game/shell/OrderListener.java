package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.sync.InputOutbox;
import dev.gemfall.client.shared.api.model.Profile;
import java.util.function.Consumer;

/** Hears of orders and refunds, and brings the screen up to date. The part {@code events} says what has arrived. */
public final class OrderListener {
    /** The server closes a socket that is idle. */
    private static final double SECONDS_BETWEEN_RECONNECTS = 60;

    private final Ui ui;
    private final PlayerApi api;
    private final Navigator navigator;
    private final InputOutbox outbox;
    private final PartViews parts;
    private final OrderWatch watch;

    public OrderListener(Ui ui, PlayerApi api, Navigator navigator, InputOutbox outbox, PartViews parts) {
        this.ui = ui;
        this.api = api;
        this.navigator = navigator;
        this.outbox = outbox;
        this.parts = parts;
        watch = new OrderWatch(ui.timers(), this::lookIfInView);
    }

    public void start() {
        ui.theme().page().onVisibilityChange(this::checkAfterAbsence);
        keepListening();
    }

    /** Takes the player whenever they have been loaded. An order waits for a tab that is in view. */
    public void follow(Profile me) {
        listen();
        if (watch.follow(me)) {
            navigator.restock(me);
        }
        if (me.unseenOrders() > 0 && isInView()) {
            parts.run(PartViews.View.ofEvents("orders", ""));
        }
    }

    private void keepListening() {
        listen();
        ui.timers().after(SECONDS_BETWEEN_RECONNECTS, this::keepListening);
    }

    private void listen() {
        Profile me = api.lastPlayer();
        if (me != null && isInView()) {
            outbox.listen(me.id(), () -> loadPlayer(loaded -> {}));
        }
    }

    private void lookIfInView() {
        if (api.lastPlayer() != null && isInView()) {
            loadPlayer(me -> {});
        }
    }

    /** A phone cuts off the socket of a tab that is out of view. The map looks for itself. */
    private void checkAfterAbsence() {
        Profile before = api.lastPlayer();
        if (before != null && isInView() && navigator.route().isPlay()) {
            loadPlayer(me -> {
                if (me.coins() != before.coins() || !me.boosters().equals(before.boosters())) {
                    navigator.restock(me);
                }
            });
        }
    }

    private void loadPlayer(Consumer<Profile> then) {
        api.me(reply -> reply.ifOkOrElse(then, () -> {}));
    }

    private boolean isInView() {
        return ui.theme().page().isVisible();
    }
}
