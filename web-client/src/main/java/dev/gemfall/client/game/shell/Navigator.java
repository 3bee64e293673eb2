package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Page;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.rules.match.grid.Direction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows the URL from screen to screen, so that Back and reloading work everywhere. */
public final class Navigator {
    /** Holds where the player was when they had to go and sign in, or get lives. */
    private static final String INTERRUPTED_KEY = "gemfall.interrupted";

    private final Page page;
    private final Storage storage;
    private final Element holder;
    private final Consumer<Route> load;
    private final Runnable moved;
    private @Nullable Screen screen;
    /** The routes that {@link #go} has left behind in the history, last first. */
    private final Deque<Route> cameFrom = new ArrayDeque<>();

    private Route expected = Route.HOME;

    /** The game of the room that was last on the screen, and its invitation. */
    private String roomGame = "";

    private String roomInvitation = "";
    /** Counts changes of screen, so that an answer for a screen that the player has left can be dropped. */
    private int visit;

    /**
     * Begins with no screen.
     *
     * @param load fetches what a route needs, and then calls {@link #show}
     * @param moved runs after each change of screen or route
     */
    Navigator(Page page, Storage storage, Consumer<Route> load, Runnable moved) {
        this.storage = storage;
        this.page = page;
        this.load = load;
        this.moved = moved;
        holder = page.body().find("main");
    }

    public Route route() {
        return Route.parse(page.route());
    }

    public void follow() {
        if (!route().equals(expected)) {
            // The browser's own buttons have moved, so what lies behind is no longer known.
            cameFrom.clear();
        }
        if (screen == null || !screen.show(route())) {
            refresh();
        } else {
            moved.run();
        }
    }

    /** Loads the current route anew. */
    public void refresh() {
        beginLoading();
        load.accept(route());
    }

    /** Leaves the current screen in view, but out of reach, until the next one shows. */
    public void beginLoading() {
        visit++;
        if (screen != null) {
            screen.close();
            screen = null;
        }
        holder.setAttribute("inert", "");
        moved.run();
    }

    /** Wraps a callback so that it runs only if the player is still on this screen. */
    public <T> Consumer<T> whileHere(Consumer<T> callback) {
        int mine = visit;
        return value -> {
            if (mine == visit) {
                callback.accept(value);
            }
        };
    }

    /** As {@link #whileHere}, and only if no other panel has opened and this one has not closed. */
    public <T> Consumer<T> whileOnRoute(Consumer<T> callback) {
        Route mine = route();
        return whileHere(value -> {
            if (mine.equals(route())) {
                callback.accept(value);
            }
        });
    }

    Runnable ifStillHere(Runnable task) {
        Consumer<Runnable> guarded = whileHere(Runnable::run);
        return () -> guarded.accept(task);
    }

    public boolean isLoading() {
        return screen == null;
    }

    boolean isInTrouble() {
        return screen instanceof ErrorScreen;
    }

    /** Whether a game is on the screen. */
    boolean isInGame() {
        return !isLoading() && !isInTrouble() && (route().isPlay() || route().equals(Route.FREE));
    }

    boolean key(String code) {
        return screen != null && screen.key(code);
    }

    void visibilityChanged() {
        if (screen != null && page.isVisible()) {
            screen.woke();
        } else if (screen != null) {
            screen.hidden();
        }
    }

    public void show(Screen next) {
        screen = next;
        holder.setText("");
        holder.setAttribute("inert", null);
        holder.append(next.element());
        next.show(route());
        moved.run();
    }

    public void go(Route route) {
        if (!route.equals(route())) {
            cameFrom.push(route());
            expected = route;
            page.go(addressOf(route), false);
        }
    }

    public void replace(Route route) {
        cameFrom.clear();
        if (page.route().equals(addressOf(route))) {
            refresh();
        } else {
            page.go(addressOf(route), true);
        }
    }

    /** Leaves for something that must be done first, and notes the way back. A detour within a detour keeps the first's. */
    public void detour(Route route) {
        if (storage.get(INTERRUPTED_KEY) == null && !route().equals(Route.HOME)) {
            storage.put(INTERRUPTED_KEY, route().path());
        }
        replace(route);
    }

    /** Where the player was before the detour, or the fallback if they are on none. */
    public Route endDetour(Route fallback) {
        String back = storage.get(INTERRUPTED_KEY);
        storage.remove(INTERRUPTED_KEY);
        return back == null ? fallback : Route.parse(back);
    }

    /** Puts a room's invitation into its game's address, since that is what many will send to a friend. */
    public void inviteThroughAddress(String game, String invitation) {
        roomGame = game;
        roomInvitation = invitation;
        if (!page.route().equals(addressOf(route()))) {
            page.go(addressOf(route()), true);
        }
    }

    /** Empty unless the address is that of a room. */
    public String invitationInAddress() {
        return Route.invitationIn(page.route());
    }

    /** Goes back to a route, by the history if that is where the player came from. */
    public void returnTo(Route route) {
        if (route.equals(cameFrom.peek())) {
            expected = cameFrom.pop();
            page.back();
        } else {
            replace(route);
        }
    }

    /** Goes back to where the player came from, if that is known. */
    public void backOr(Route fallback) {
        returnTo(Objects.requireNonNullElse(cameFrom.peek(), fallback));
    }

    /** Goes one step back, which from the first step of a detour ends it. */
    public void backOrEndDetour(Route fallback) {
        returnTo(cameFrom.isEmpty() ? endDetour(fallback) : cameFrom.element());
    }

    void control(GamepadCommand control) {
        Direction direction = control.direction();
        if (screen == null || screen.control(control)) {
            return;
        }
        if (direction != null) {
            page.moveFocus(direction.columns() + direction.rows(), direction.columns() != 0);
        } else if (control == GamepadCommand.PICK) {
            page.clickFocused();
        }
    }

    private String addressOf(Route route) {
        return route.path()
                + (route.isPlay() && route.id().equals(roomGame)
                        ? Route.join(roomInvitation).path()
                        : "");
    }
}
