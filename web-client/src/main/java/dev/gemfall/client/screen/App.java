package dev.gemfall.client.screen;

import dev.gemfall.client.api.KeptGames;
import dev.gemfall.client.api.Outbox;
import dev.gemfall.client.api.Reply;
import dev.gemfall.client.api.Server;
import dev.gemfall.client.control.Gamepad;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.platform.Installation;
import dev.gemfall.client.platform.Page;
import dev.gemfall.client.platform.Platform;
import dev.gemfall.client.platform.Sharing;
import dev.gemfall.client.skin.Music;
import dev.gemfall.client.skin.Skin;
import dev.gemfall.client.skin.Theme;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.pool.level.PoolLevel;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/** What every screen shares. */
final class App implements Outbox.Listener {

    private static final String MODE_KEY = "gemfall.mode";

    private static final double BETWEEN_KNOCKS = 2;

    final Platform platform;
    final Sharing sharing;
    final Server server;
    final Theme theme;
    final Music music;
    final Outbox outbox;
    final Navigator navigator;
    final KeptGames kept;

    final Notices notices;
    final RoomDoor rooms = new RoomDoor(this);
    private final Updates updates;
    private boolean offline;
    private String mode;
    /** A recovery code that the player has yet to say they have kept; empty if there is none. */
    String codeToShow = "";

    App(Platform platform, Sharing sharing, Installation installation, Server server, Theme theme, Music music) {
        this.platform = platform;
        this.sharing = sharing;
        this.server = server;
        this.theme = theme;
        this.music = music;
        mode = Objects.requireNonNullElse(platform.storage().get(MODE_KEY), MatchLevel.MODE);
        notices = new Notices(platform);
        navigator = new Navigator(platform.page(), route -> new RouteLoader(this).load(route), this::offerUpdate);
        kept = new KeptGames(platform);
        updates = new Updates(installation, platform, platform.page()::reload);
        outbox = new Outbox(platform, server, this);
    }

    void start() {
        Page page = platform.page();
        theme.dressPage();
        Scenery.dressAsGarden(this);
        SettingsPanel.applyMotion(platform);
        server.onBanned(this::showBan);
        server.onIdentified(kept::keepOnlyOf);
        updates.start(() -> notices.showBriefly(text("notice.updated")));
        page.body().on("pointerup", this::noteActivity);
        page.body().on("keyup", this::noteActivity);
        page.onVisibilityChange(this::offerUpdate);
        Gamepad gamepad = new Gamepad(platform.timers(), page::gamepadButtons, control -> {
            page.body().setClass("keys", true);
            noteActivity();
            navigator.control(control);
        });
        page.onGamepadConnected(gamepad::connected);
        page.body().on("keyup", () -> page.body().setClass("keys", true));
        page.body().on("pointerdown", () -> page.body().setClass("keys", false));
        page.body().onKey(navigator::key);
        page.onVisibilityChange(navigator::visibilityChanged);
        page.onRouteChange(navigator::follow);
        // A panel must be able to say that the connection has gone, and to be closed.
        page.preload(List.of(theme.skin().spriteUrl("icon-close"), theme.skin().spriteUrl("cloud-off")), loaded -> {});
        navigator.follow();
    }

    String text(String key, Object... values) {
        return theme.messages().text(key, values);
    }

    /** Why a request failed, in the player's words. */
    String trouble(Reply reply) {
        String key = "trouble." + reply.code();
        return text(
                theme.messages().has(key) ? key : reply.isTemporary() ? "trouble.unavailable" : "trouble.other", reply.body().whole("missing"));
    }

    /** The game that the player was in last. */
    String mode() {
        return mode;
    }

    void rememberMode(String newMode) {
        mode = newMode;
        platform.storage().put(MODE_KEY, mode);
    }

    Route map() {
        return mode.equals(PoolLevel.MODE) ? Route.POOL : Route.MAP;
    }

    void toMap() {
        navigator.replace(map());
    }

    void onClick(Element button, Runnable action) {
        button.on("click", () -> {
            theme.sounds().play("click");
            action.run();
        });
    }

    /** Has each button with a {@code data-route} go there. */
    void linkRoutes(Element holder) {
        holder.findAll("[data-route]")
                .forEach(button -> onClick(button, () -> navigator.go(Route.parse(button.attribute("data-route")))));
    }

    /** Loads everything anew from the front door, as after signing in or out. */
    void startOver() {
        kept.keepOnlyOf("");
        navigator.beginLoading();
        navigator.replace(Route.HOME);
    }

    /** Hands on the body of a good answer; anything else is a notice, and the screen stays. */
    Consumer<Reply> orNotice(Consumer<Doc> then) {
        return navigator.whileHere(reply -> {
            if (reply.isOk()) {
                then.accept(reply.body());
            } else {
                notices.showBriefly(trouble(reply));
            }
        });
    }

    /** For a button that only the server can answer, and that would otherwise leave a game for nothing. */
    void onClickOnline(Element button, Runnable action) {
        onClick(button, () -> {
            if (requireConnection()) {
                action.run();
            }
        });
    }

    boolean isOffline() {
        return offline;
    }

    /** Tells whether the server is in reach, as far as is known, and if not says so. */
    boolean requireConnection() {
        if (offline) {
            notices.showThen(text("notice.needsConnection"), text("notice.stillOffline"));
        }
        return !offline;
    }

    /** Runs a task once an admin's new pictures are known, or cannot be had. An open game keeps its looks. */
    void withSkinInForce(Runnable task) {
        server.file(Skin.MANIFEST, navigator.whileHere(manifest -> {
            if (manifest.isOk() && manifest.body().exists()) {
                if (navigator.route().isPlay() && !navigator.isLoading()) {
                    theme.skin().extend(manifest.body());
                } else {
                    theme.skin().replace(manifest.body());
                    theme.dressPage();
                    if (!navigator.route().isPlay()) {
                        // Between two games the last one's backdrop stays, or the garden would flash.
                        Scenery.dressAsGarden(this);
                    }
                }
            }
            task.run();
        }));
    }

    /** Runs a task after a while, unless the player has left the screen by then. */
    void later(double seconds, Runnable task) {
        platform.timers().after(seconds, navigator.ifStillHere(task));
    }

    /** Puts a new visitor straight into the first level. Another tab may have signed in since this one loaded. */
    void welcome() {
        navigator.beginLoading();
        server.session(orTrouble(session -> {
            if (session.child("player").exists()) {
                toMap();
            } else {
                startAsGuest();
            }
        }));
    }

    private void startAsGuest() {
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
        String key = Server.newKey();
        enter(then -> server.startGame(level, key, then), Route::play);
    }

    /** Sends a request that answers with a game and is safe to repeat, and goes to that game. */
    void enter(Consumer<Consumer<Reply>> request, Function<String, Route> routeOfGame) {
        navigator.beginLoading();
        // Starting abandons the open game, so its last moves, which may have won it, must reach the server first.
        afterUnsentInputs(() -> request.accept(orTrouble(
                game -> navigator.replace(routeOfGame.apply(game.text("id"))), () -> enter(request, routeOfGame))));
    }

    /**
     * Has the server take a booster before it is played.
     *
     * @param sent the input, perhaps with a price
     */
    void spend(Game game, Input input, Map<String, Object> sent, Runnable spent) {
        Game outcome = game.copy();
        outcome.play(input);
        outbox.add(sent, outcome.hash());
        outbox.whenEmpty(navigator.ifStillHere(spent));
    }

    /** Says so if the server has gone out of reach, or come back. */
    void showConnection(boolean online, String words) {
        if (online == offline) {
            offline = !online;
            notices.showThen(text(words), online ? "" : text("notice.stillOffline"));
        }
    }

    /** Says that the server is out of reach, and knocks until it is back. */
    void awaitConnection() {
        showConnection(false, "notice.offline");
        knock();
    }

    /** For when whatever would notice the server's return has stopped. */
    void forgetConnection() {
        if (offline) {
            offline = false;
            notices.showBriefly("");
        }
    }

    /** Hands on the body of a good answer; anything else shows what went wrong, with a way to try again. */
    Consumer<Reply> orTrouble(Consumer<Doc> then) {
        return orTrouble(then, navigator::refresh);
    }

    @Override
    public void connectionChanged(boolean online) {
        showConnection(online, online ? "notice.online" : "notice.offline");
    }

    @Override
    public void overruled(String game, String code) {
        if (code.equals(Server.BANNED)) {
            // The socket's refusal has no screen of its own. That of any request has.
            server.session(refusal -> {});
            return;
        }
        if (code.equals("no_such_game") && !navigator.route().id().equals(game)) {
            // The moves were those of whoever was signed in before.
            return;
        }
        notices.showBriefly(text(theme.messages().has("overruled." + code) ? "overruled." + code : "overruled"));
        if (navigator.route().id().equals(game)) {
            navigator.refresh();
        }
    }

    private void showBan(String reason) {
        navigator.beginLoading();
        navigator.show(new BannedScreen(this, reason));
    }

    /** Runs a task once the server has all moves, unless the player has left the screen by then. */
    void afterUnsentInputs(Runnable task) {
        afterUnsentInputs(task, this::showUnsent);
    }

    /** {@code stuck} runs if the server is out of reach, and must leave the screen. */
    void afterUnsentInputs(Runnable task, Runnable stuck) {
        Runnable ifStuck = navigator.ifStillHere(stuck);
        outbox.adoptLeftovers();
        outbox.whenEmpty(navigator.ifStillHere(task));
        outbox.whenStuck(ifStuck);
    }

    void showUnsent() {
        navigator.beginLoading();
        navigator.show(TroubleScreen.outOfReach(this, "unsent", navigator::refresh));
        outbox.whenEmpty(navigator.ifStillHere(navigator::refresh));
    }

    private void knock() {
        outbox.whenEmpty(() -> server.session(reply -> {
            if (!reply.isTemporary()) {
                connectionChanged(true);
            } else if (offline) {
                platform.timers().after(BETWEEN_KNOCKS, this::knock);
            }
        }));
    }

    private void noteActivity() {
        if (navigator.isInGame()) {
            updates.keep();
        }
    }

    /** A panel may hold a half-filled form, and a recovery code is shown only once. */
    private void offerUpdate() {
        boolean bare = List.of(Route.HOME, Route.MAP, Route.POOL).contains(navigator.route());
        updates.setAtRest(codeToShow.isEmpty() && (navigator.isInTrouble() || (bare && !navigator.isLoading())));
    }

    private Consumer<Reply> orTrouble(Consumer<Doc> then, Runnable retry) {
        return navigator.whileHere(reply -> {
            if (reply.isOk()) {
                then.accept(reply.body());
            } else if (reply.code().equals("out_of_lives")) {
                navigator.replace(Route.LIVES);
            } else if (reply.code().equals("rules_too_old")) {
                navigator.show(TroubleScreen.retrying(this, "outdated", platform.page()::reload));
            } else {
                navigator.beginLoading();
                navigator.show(
                        reply.isTemporary()
                                ? TroubleScreen.outOfReach(this, reply.code(), retry)
                                : TroubleScreen.leaving(this, reply.code()));
            }
        });
    }
}
