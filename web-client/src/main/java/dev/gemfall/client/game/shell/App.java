package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.game.sync.InputOutbox;
import dev.gemfall.client.game.sync.OfflineGameStore;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.LinkSharing;
import dev.gemfall.client.shared.platform.OfflineInstallation;
import dev.gemfall.client.shared.platform.Page;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.MusicPlayer;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.pool.level.PoolLevel;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** What every screen shares. */
public final class App {
    private static final String MODE_KEY = "gemfall.mode";

    public final Platform platform;
    public final LinkSharing sharing;
    public final PlayerApi server;
    public final Theme theme;
    public final MusicPlayer music;
    public final InputOutbox outbox;
    public final Navigator navigator;
    public final OfflineGameStore kept;

    public final NoticeBar notices;
    public final AccidentalPressGuard pressGuard;
    public final RecoveryCode code;
    public final ConnectionStatus connection = new ConnectionStatus(this);
    public final GameStarter games = new GameStarter(this);
    public final RoomEntry rooms = new RoomEntry(this);
    private final ClientUpdates updates;
    private String mode;

    /** {@code load} fetches what a route needs, and shows its screen. */
    public App(
            Platform platform,
            LinkSharing sharing,
            OfflineInstallation installation,
            PlayerApi server,
            Theme theme,
            MusicPlayer music,
            BiConsumer<App, Route> load) {
        this.platform = platform;
        this.sharing = sharing;
        this.server = server;
        this.theme = theme;
        this.music = music;
        mode = Objects.requireNonNullElse(platform.storage().get(MODE_KEY), MatchLevel.MODE);
        notices = new NoticeBar(platform);
        pressGuard = new AccidentalPressGuard(platform.timers());
        code = new RecoveryCode(platform.storage());
        navigator = new Navigator(
                platform.page(), platform.storage(), route -> load.accept(this, route), this::offerUpdate);
        kept = new OfflineGameStore(platform);
        updates = new ClientUpdates(installation, platform, platform.page()::reload);
        outbox = new InputOutbox(platform, server, connection);
    }

    public void start() {
        Page page = platform.page();
        theme.dressPage();
        ChapterScenery.dressAsGarden(this);
        server.onBanned(this::showBan);
        server.onIdentified(kept::keepOnlyOf);
        updates.start(() -> notices.showBriefly(text("notice.updated")));
        KeyAndGamepadRouter.connect(platform, navigator, pressGuard, this::noteActivity);
        page.onVisibilityChange(this::offerUpdate);
        page.onVisibilityChange(navigator::visibilityChanged);
        page.onRouteChange(navigator::follow);
        // A panel must be able to say that the connection has gone, and to be closed.
        page.preload(List.of(theme.skin().spriteUrl("icon-close"), theme.skin().spriteUrl("cloud-off")), loaded -> {});
        navigator.follow();
    }

    public String text(String key, Object... values) {
        return theme.messages().text(key, values);
    }

    /** Why a request failed, in the player's words. */
    public String trouble(Reply reply) {
        String key = "trouble." + (reply.repeated() && reply.isInDoubt() ? "unconfirmed" : reply.code());
        return text(
                theme.messages().has(key) ? key : reply.isTemporary() ? "trouble.unavailable" : "trouble.other",
                reply.body().whole("missing"));
    }

    /** The game that the player was in last. */
    public String mode() {
        return mode;
    }

    public void rememberMode(String newMode) {
        mode = newMode;
        platform.storage().put(MODE_KEY, mode);
    }

    public Route map() {
        return mode.equals(PoolLevel.MODE) ? Route.POOL : Route.MAP;
    }

    /** Or to where the player was before a detour. */
    public void toMap() {
        navigator.replace(navigator.endDetour(map()));
    }

    public void onClick(Element button, Runnable action) {
        button.on("click", () -> {
            if (!AccidentalPressGuard.isHeld(button)) {
                theme.sounds().play("click");
                action.run();
            }
        });
    }

    /** Has each button with a {@code data-route} go there. */
    public void linkRoutes(Element holder) {
        holder.findAll("[data-route]")
                .forEach(button -> onClick(button, () -> navigator.go(Route.parse(button.attribute("data-route")))));
    }

    /** Loads everything anew for whoever has signed in, and leads back to what they came for. */
    public void startSignedIn() {
        Route back = navigator.endDetour(Route.HOME);
        // Only the map shows a new recovery code.
        startOver(!code.isWaiting() || back.isOnMap() ? back : Route.HOME);
    }

    public void startSignedOut() {
        code.settle();
        navigator.endDetour(Route.HOME);
        startOver(Route.HOME);
    }

    /** Hands on the body of a good answer; anything else is a notice, and the screen stays. */
    public Consumer<Reply> orNotice(Consumer<JsonValue> then) {
        return navigator.whileHere(reply -> {
            if (reply.isOk()) {
                then.accept(reply.body());
            } else {
                notices.showBriefly(trouble(reply));
            }
        });
    }

    /** As {@link #orNotice}, for a request whose refusal with this code means that there was nothing left to do. */
    public Consumer<Reply> orNotice(String doneAlready, Runnable then) {
        Consumer<Reply> usual = orNotice(nothing -> then.run());
        return reply -> usual.accept(reply.code().equals(doneAlready) ? new Reply(204, new JsonValue(null)) : reply);
    }

    /** For a button that only the server can answer, and that would otherwise leave a game for nothing. */
    public void onClickOnline(Element button, Runnable action) {
        onClick(button, () -> {
            if (connection.require()) {
                action.run();
            }
        });
    }

    /** Runs a task once an admin's new pictures are known, or cannot be had. An open game keeps its looks. */
    public void withSkinInForce(Runnable task) {
        server.file(Skin.MANIFEST, navigator.whileHere(manifest -> {
            if (manifest.isOk() && manifest.body().exists()) {
                if (navigator.route().isPlay() && !navigator.isLoading()) {
                    theme.skin().extend(manifest.body());
                } else {
                    theme.skin().replace(manifest.body());
                    theme.dressPage();
                    if (!navigator.route().isPlay()) {
                        // Between two games the last one's backdrop stays, or the garden would flash.
                        ChapterScenery.dressAsGarden(this);
                    }
                }
            }
            task.run();
        }));
    }

    /** Runs a task after a while, unless the player has left the screen by then. */
    public void later(double seconds, Runnable task) {
        platform.timers().after(seconds, navigator.ifStillHere(task));
    }

    /**
     * Has the server take a booster before it is played.
     *
     * @param sent the input, perhaps with a price
     */
    public void spend(Game game, Input input, Map<String, Object> sent, Runnable spent) {
        Game outcome = game.copy();
        outcome.play(input);
        outbox.add(sent, outcome.hash());
        outbox.whenEmpty(navigator.ifStillHere(spent));
    }

    /** Hands on the body of a good answer; anything else shows what went wrong, with a way to try again. */
    public Consumer<Reply> orTrouble(Consumer<JsonValue> then) {
        return orTrouble(then, navigator::refresh);
    }

    private void startOver(Route route) {
        kept.keepOnlyOf("");
        navigator.beginLoading();
        navigator.replace(route);
    }

    private void showBan(String reason) {
        navigator.beginLoading();
        navigator.show(new BannedScreen(this, reason));
    }

    /** Runs a task once the server has all moves, unless the player has left the screen by then. */
    public void afterUnsentInputs(Runnable task) {
        afterUnsentInputs(task, this::showUnsent);
    }

    /** {@code stuck} runs if the server is out of reach, and must leave the screen. */
    public void afterUnsentInputs(Runnable task, Runnable stuck) {
        Runnable ifStuck = navigator.ifStillHere(stuck);
        outbox.adoptLeftovers();
        outbox.whenEmpty(navigator.ifStillHere(task));
        outbox.whenStuck(ifStuck);
    }

    public void showUnsent() {
        navigator.beginLoading();
        navigator.show(ErrorScreen.outOfReach(this, "unsent", navigator::refresh));
        outbox.whenEmpty(navigator.ifStillHere(navigator::refresh));
    }

    private void noteActivity() {
        if (navigator.isInGame()) {
            updates.keep();
        }
    }

    /** A panel may hold a half-filled form, and a recovery code is shown only once. */
    private void offerUpdate() {
        boolean bare = List.of(Route.HOME, Route.MAP, Route.POOL).contains(navigator.route());
        updates.setAtRest(!code.isWaiting() && (navigator.isInTrouble() || (bare && !navigator.isLoading())));
    }

    Consumer<Reply> orTrouble(Consumer<JsonValue> then, Runnable retry) {
        return navigator.whileHere(reply -> {
            if (reply.isOk()) {
                then.accept(reply.body());
            } else if (reply.code().equals("out_of_lives")) {
                navigator.detour(Route.LIVES);
            } else if (reply.code().equals("not_signed_in")) {
                navigator.beginLoading();
                navigator.show(ErrorScreen.signingIn(this));
            } else if (reply.code().equals("rules_too_old")) {
                navigator.show(ErrorScreen.retrying(this, "outdated", platform.page()::reload));
            } else {
                navigator.beginLoading();
                navigator.show(
                        reply.isTemporary()
                                ? ErrorScreen.outOfReach(this, reply.code(), retry)
                                : ErrorScreen.leaving(this, reply.code()));
            }
        });
    }
}
