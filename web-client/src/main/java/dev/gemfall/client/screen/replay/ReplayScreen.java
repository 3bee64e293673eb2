package dev.gemfall.client.screen.replay;

import dev.gemfall.client.api.Feed;
import dev.gemfall.client.control.Control;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.replay.Playback;
import dev.gemfall.client.replay.Projector;
import dev.gemfall.client.replay.Recording;
import dev.gemfall.client.screen.panel.SharePanel;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.client.screen.shell.Route;
import dev.gemfall.client.screen.shell.Scenery;
import dev.gemfall.client.screen.shell.Screen;
import dev.gemfall.client.screen.shell.TroubleScreen;
import dev.gemfall.client.screen.widget.Panels;
import dev.gemfall.client.screen.widget.Widgets;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolGame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game of either mode that cannot be played from here: a replay, or by a watch link a game that is going on. */
public final class ReplayScreen implements Screen, Feed.Listener {
    private final App app;
    private final Route route;
    private final Doc stored;
    private final Recording recording;
    private final Element element;
    private final Panels panels;
    private final ReplayCaption caption;
    private final Playback playback;
    private final PlaybackBar bar;
    private final @Nullable Feed feed;
    private boolean open;
    private boolean online = true;

    public ReplayScreen(App app, Route route, Doc stored, Recording recording) {
        this.app = app;
        this.route = route;
        this.stored = stored;
        this.recording = recording;
        open = stored.flag("open");
        element = app.theme.build(recording.end() instanceof PoolGame ? "pool" : "play");
        element.setClass("replay", true);
        Scenery.dressFor(app, stored);
        panels = new Panels(app, element);
        caption = new ReplayCaption(app, element, stored);
        caption.showPlayers(stored.children("players"));
        Element tools = Widgets.replaceTools(app, element, "playback");
        Projector projector = recording.end() instanceof PoolGame pool
                ? new PoolProjector(app, element, pool)
                : new BoardProjector(app, element);
        playback = new Playback(recording, isGrowing(), projector, app.platform.timers(), this::showState);
        bar = new PlaybackBar(app, tools, recording, playback);
        app.onClick(tools.find(".leave"), this::leave);
        app.onClick(tools.find(".share"), this::share);
        tools.find(".share").setHidden(!mayShare());
        feed = isGrowing()
                ? new Feed(app.platform, stored.text("id"), route.id(), stored.whole("sequence"), this)
                : null;
        showState();
    }

    @Override
    public Element element() {
        return element;
    }

    @Override
    public boolean show(Route shown) {
        bar.focus();
        return shown.equals(route);
    }

    @Override
    public boolean control(Control control) {
        if (panels.isOpen()) {
            return panels.control(control);
        }
        switch (control) {
            case LEFT -> playback.step(-1);
            case RIGHT -> playback.step(1);
            case MENU -> playback.toggle();
            case HURRY -> playback.nextSpeed();
            case BACK -> leave();
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean key(String code) {
        Control control = code.equals("KeyP") ? Control.MENU : Control.ofArrowKey(code);
        return !panels.isOpen() && control != null && control(control);
    }

    @Override
    public void close() {
        playback.close();
        panels.close();
        stopFollowing();
    }

    @Override
    public void updated(Doc update) {
        open = update.flag("open");
        caption.showPlayers(update.children("players"));
        List<Object> inputs = new ArrayList<>();
        update.children("turns").forEach(turn -> inputs.addAll(turn.values("inputs")));
        try {
            playback.extend(inputs, open);
        } catch (Refusal newerRules) {
            app.navigator.refresh();
        }
        if (!open) {
            stopFollowing();
        }
    }

    @Override
    public void connectionChanged(boolean newOnline) {
        online = newOnline;
        showState();
    }

    @Override
    public void ended(String code) {
        if (code.equals("sequence_conflict")) {
            app.navigator.refresh();
        } else {
            app.navigator.beginLoading();
            app.navigator.show(TroubleScreen.leaving(app, code));
        }
    }

    private boolean isGrowing() {
        return open && route.isWatch();
    }

    private void stopFollowing() {
        if (feed != null) {
            feed.close();
        }
    }

    private void showState() {
        bar.show(isGrowing());
        if (!online) {
            caption.say("watch.offline");
        } else if (playback.isAtEnd() && (!isGrowing() || recording.end().status() != Status.PLAYING)) {
            caption.sayOutcome(recording.end(), open);
        } else if (isGrowing()) {
            caption.say(playback.isLive() ? "watch.live" : "watch.behind");
        } else {
            caption.say(route.isWatch() ? "watch.over" : "replay");
        }
    }

    /** A watcher may have come by the invitation, which is not theirs to pass on as a link to watch. */
    private boolean mayShare() {
        return stored.raw("seat") != null || !stored.text("kind").equals("coop");
    }

    private void share() {
        boolean own = stored.raw("seat") != null;
        Element panel = own ? SharePanel.ofOwn(app, stored.text("id"), this::closeShare) : SharePanel.of(app, route);
        panels.show(panel, this::closeShare);
    }

    private void closeShare() {
        panels.close();
        element.find(".share").focus();
    }

    private void leave() {
        app.navigator.backOr(app.map());
    }
}
