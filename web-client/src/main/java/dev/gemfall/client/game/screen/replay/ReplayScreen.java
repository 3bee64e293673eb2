package dev.gemfall.client.game.screen.replay;

import dev.gemfall.client.game.replay.GameRecording;
import dev.gemfall.client.game.replay.Playback;
import dev.gemfall.client.game.replay.ReplayView;
import dev.gemfall.client.game.screen.panel.SharePanel;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.game.shell.ErrorScreen;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.sync.SharedGameFeed;
import dev.gemfall.client.game.widget.PanelHost;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolGame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game of either mode that cannot be played from here: a replay, or by a watch link a game that is going on. */
public final class ReplayScreen implements Screen, SharedGameFeed.Listener {
    private final App app;
    private final Route route;
    private final JsonValue stored;
    private final GameRecording recording;
    private final Element element;
    private final PanelHost panels;
    private final ReplayCaption caption;
    private final Playback playback;
    private final PlaybackBar bar;
    private final @Nullable SharedGameFeed feed;
    private boolean open;
    private boolean online = true;

    public ReplayScreen(App app, Route route, JsonValue stored, GameRecording recording) {
        this.app = app;
        this.route = route;
        this.stored = stored;
        this.recording = recording;
        open = stored.flag("open");
        element = app.theme.build(recording.end() instanceof PoolGame ? "pool" : "play");
        element.setClass("replay", true);
        ChapterScenery.dressFor(app, stored);
        panels = new PanelHost(app, element);
        caption = new ReplayCaption(app, element, stored);
        caption.showPlayers(stored.children("players"));
        Element tools = Widgets.replaceTools(app, element, "playback");
        ReplayView projector = recording.end() instanceof PoolGame pool
                ? new PoolReplayView(app, element, pool)
                : new BoardReplayView(app, element);
        playback = new Playback(recording, isGrowing(), projector, app.platform.timers(), this::showState);
        bar = new PlaybackBar(app, tools, recording, playback);
        app.onClick(tools.find(".leave"), this::leave);
        app.onClick(tools.find(".share"), this::share);
        tools.find(".share").setHidden(!mayShare());
        feed = isGrowing()
                ? new SharedGameFeed(app.platform, stored.text("id"), route.id(), stored.whole("sequence"), this)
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
    public boolean control(GamepadCommand control) {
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
        GamepadCommand control = code.equals("KeyP") ? GamepadCommand.MENU : GamepadCommand.ofArrowKey(code);
        return !panels.isOpen() && control != null && control(control);
    }

    @Override
    public void close() {
        playback.close();
        panels.close();
        stopFollowing();
    }

    @Override
    public void updated(JsonValue update) {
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
            app.navigator.show(ErrorScreen.leaving(app, code));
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
