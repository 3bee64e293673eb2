package dev.gemfall.client.screen;

import dev.gemfall.client.api.Outbox;
import dev.gemfall.client.api.Reply;
import dev.gemfall.client.api.Server;
import dev.gemfall.client.control.Gamepad;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.platform.Page;
import dev.gemfall.client.platform.Platform;
import dev.gemfall.client.skin.Music;
import dev.gemfall.client.skin.Theme;
import java.util.List;
import java.util.function.Consumer;

/** What every screen shares, and what each route needs from the server before it can show. */
final class App implements Outbox.Listener {
    private static final double NOTICE_SECONDS = 5;

    final Platform platform;
    final Server server;
    final Theme theme;
    final Music music;
    final Outbox outbox;
    final Navigator navigator;

    private final Element notice;
    private int notices;
    private boolean offline;

    App(Platform platform, Server server, Theme theme, Music music) {
        this.platform = platform;
        this.server = server;
        this.theme = theme;
        this.music = music;
        notice = platform.page().body().find(".notice");
        navigator = new Navigator(platform.page(), this::load);
        outbox = new Outbox(platform, server, this);
    }

    void start() {
        Page page = platform.page();
        theme.setBackground(page.body(), "garden");
        Gamepad gamepad = new Gamepad(platform.timers(), page::gamepadButtons, control -> {
            page.body().setClass("keys", true);
            navigator.control(control);
        });
        page.onGamepadConnected(gamepad::connected);
        page.body().on("keyup", () -> page.body().setClass("keys", true));
        page.body().on("pointerdown", () -> page.body().setClass("keys", false));
        page.onRouteChange(navigator::follow);
        navigator.follow();
    }

    String text(String key, Object... values) {
        return theme.messages().text(key, values);
    }

    void onClick(Element button, Runnable action) {
        button.on("click", () -> {
            theme.sounds().play("click");
            action.run();
        });
    }

    /** Makes the visitor a guest and puts them straight into the first level. */
    void welcome() {
        navigator.beginLoading();
        server.becomeGuest(orTrouble(guest -> server.levels(orTrouble(levels -> {
            List<Doc> all = levels.children("items");
            if (all.isEmpty()) {
                navigator.replace(Route.MAP);
            } else {
                startGame(all.get(0).text("id"));
            }
        }))));
    }

    void startGame(String level) {
        startGame(level, "start-" + Math.random() + Math.random());
    }

    /** Hands on the body of a good answer; anything else shows what went wrong, with a way to try again. */
    Consumer<Reply> orTrouble(Consumer<Doc> then) {
        return orTrouble(then, navigator::refresh);
    }

    @Override
    public void connectionChanged(boolean online) {
        if (online == offline) {
            offline = !online;
            notify(online ? "notice.online" : "notice.offline", online);
        }
    }

    @Override
    public void overruled(String game, String code) {
        notify(theme.messages().has("overruled." + code) ? "overruled." + code : "overruled", true);
        if (navigator.route().id().equals(game)) {
            navigator.refresh();
        }
    }

    private void startGame(String level, String key) {
        navigator.beginLoading();
        // Starting abandons the open game, so its last moves, which may have won it, must reach the server first.
        afterUnsentInputs(() -> server.startGame(
                level,
                key,
                orTrouble(game -> navigator.replace(Route.play(game.text("id"))), () -> startGame(level, key))));
    }

    private void load(Route route) {
        afterUnsentInputs(() -> {
            if (route.isPlay()) {
                server.game(
                        route.id(),
                        orTrouble(game -> server.level(
                                game.text("levelId"), orTrouble(level -> PlayScreen.open(this, game, level)))));
            } else {
                server.session(orTrouble(
                        session -> loadLobby(route, session.child("player").exists())));
            }
        });
    }

    private void loadLobby(Route route, boolean signedIn) {
        if (!signedIn) {
            navigator.show(new TitleScreen(this));
        } else if (route.equals(Route.HOME)) {
            navigator.replace(Route.MAP);
        } else {
            server.me(orTrouble(me -> server.levels(
                    orTrouble(levels -> navigator.show(new MapScreen(this, me, levels.children("items")))))));
        }
    }

    private void afterUnsentInputs(Runnable task) {
        Consumer<Runnable> ifStillWanted = navigator.whileHere(Runnable::run);
        outbox.whenEmpty(() -> ifStillWanted.accept(task));
    }

    private Consumer<Reply> orTrouble(Consumer<Doc> then, Runnable retry) {
        return navigator.whileHere(reply -> {
            if (reply.isOk()) {
                then.accept(reply.body());
            } else {
                navigator.beginLoading();
                navigator.show(
                        reply.isTemporary()
                                ? TroubleScreen.retrying(this, reply.code(), retry)
                                : TroubleScreen.leaving(this, reply.code()));
            }
        });
    }

    private void notify(String key, boolean briefly) {
        int mine = ++notices;
        notice.setText(text(key));
        if (briefly) {
            platform.timers().after(NOTICE_SECONDS, () -> {
                if (mine == notices) {
                    notice.setText("");
                }
            });
        }
    }
}
