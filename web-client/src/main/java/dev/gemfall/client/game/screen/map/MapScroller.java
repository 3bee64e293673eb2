package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.mode.GameModes;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.Backoff;
import dev.gemfall.client.shared.api.model.LevelMap;
import dev.gemfall.client.shared.api.model.MapLevel;
import dev.gemfall.client.shared.api.routes.LevelsRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.client.shared.util.Lists;
import java.util.Objects;
import java.util.function.Consumer;

/** Fetches and draws the chapters that come near the view, one request at a time, and drops those that have left it. */
final class MapScroller {
    // In CSS pixels beyond the edge of the view. The second leaves room for all that an answer brings.
    private static final int FETCH_WITHIN = 800;
    private static final int KEEP_WITHIN = 2600;
    /** Less than any chapter's length. */
    private static final int SEARCH_STEP = 100;

    private static final int NO_GAP = -1;
    private static final int LEVELS_A_PAGE = 10;
    /** Up to here the first level is a few swipes away. */
    private static final int NEAR_THE_START = 20;

    private final Ui ui;
    private final PlayerApi api;
    private final GameModes modes;
    private final Element screen;
    private final Element scroller;
    private final Element trail;
    private final MapLayout layout;
    private final Backoff backoff = new Backoff();
    private final CallbackGuard request = new CallbackGuard();
    private LevelMap map = new LevelMap();
    private MapScale scale = new MapScale(0, 0);
    private String inProgress = "";
    /** The one stop that Tab leads to. Its chapter stays drawn, so that scrolling does not lose the focus. */
    private int selected;
    /** The stop to show as soon as it is drawn, or 0. */
    private int wanted;

    private boolean focused;
    private boolean waiting;

    MapScroller(Ui ui, PlayerApi api, Navigator navigator, GameModes modes, Element screen) {
        this.ui = ui;
        this.api = api;
        this.modes = modes;
        this.screen = screen;
        scroller = screen.find(".scroller");
        trail = screen.find(".trail");
        layout = new MapLayout(ui, navigator, trail, this::select);
        Runnable update = ui.scope().ifStillHere(this::update);
        scroller.on("scroll", update);
        scroller.onResize(update);
        scroller.on("focusin", () -> focused = true);
        scroller.on("focusout", () -> focused = false);
        scroller.on("pointerdown", () -> wanted = 0);
        ui.onClick(screen.find(".to-current"), () -> goTo(map.current()));
        ui.onClick(screen.find(".missing button"), this::retry);
    }

    /** The server's last answer. */
    LevelMap map() {
        return map;
    }

    /** Starts anew, in the mode that the player is in, at the level that the answer is around. */
    void open(LevelMap answer, String levelInProgress) {
        inProgress = levelInProgress;
        map = new LevelMap();
        selected = 0;
        wanted = answer.around();
        show(answer);
    }

    /** Brings a stop into view, and gives it the focus. */
    void goTo(int number) {
        wanted = Math.min(number, scale.stops());
        update();
    }

    /** Tells whether the level is drawn, and if so has it selected. */
    boolean goTo(String id) {
        Chapter chapter =
                layout.find(each -> Lists.any(each.levels, level -> level.id().equals(id)));
        MapLevel level = chapter == null
                ? null
                : Lists.first(chapter.levels, each -> each.id().equals(id));
        if (level != null && level.number() != selected) {
            goTo(level.number());
        }
        return level != null;
    }

    void focus() {
        Element button = layout.buttonOf(selected);
        if (button != null) {
            button.focus();
        }
    }

    /** Moves the focus one control up or down the map, which from a stop is the next stop even if that is not drawn yet. */
    void step(int onward) {
        int next = selected + onward;
        if (focused && next > 0 && next <= scale.stops() && layout.buttonOf(next) == null) {
            goTo(next);
        } else {
            ui.theme().page().moveFocus(onward, false);
        }
    }

    /** Takes the keys that leap along the map, and tells whether this was one. */
    boolean leap(String code) {
        int number = switch (code) {
            case "Home" -> 1;
            case "End" -> map.current();
            case "PageUp" -> selected + LEVELS_A_PAGE;
            case "PageDown" -> Math.max(1, selected - LEVELS_A_PAGE);
            default -> 0;
        };
        if (number > 0) {
            goTo(number);
        }
        return number > 0;
    }

    /** Asks for what is in view again, in case levels have been added or changed. */
    void refresh() {
        if (!waiting) {
            fetch(scale.numberAt(middle()), true);
        }
    }

    private void select(int number) {
        // The arrow keys lead to the others, so that Tab need not pass them all.
        trail.findAll("button:not([tabindex])").forEach(button -> button.setAttribute("tabindex", "-1"));
        trail.find("#stop-" + number).setAttribute("tabindex", null);
        selected = number;
    }

    private void update() {
        Element target = layout.buttonOf(wanted);
        if (target != null) {
            select(wanted);
            wanted = 0;
            target.scrollIntoView();
            target.focus();
        }
        int middle = middle();
        int half = (int) scroller.bounds().height() / 2;
        int kept = half + KEEP_WITHIN;
        layout.drop(chapter ->
                (chapter.start > middle + kept || chapter.end() < middle - kept) && chapter.level(selected) == null);
        int gap = wanted > 0 ? middle : gapNear(middle, half + FETCH_WITHIN);
        if (gap == NO_GAP) {
            backoff.reset();
        } else if (!waiting) {
            fetch(wanted > 0 ? wanted : scale.numberAt(gap), wanted > 0 || gap == middle);
        }
        Element missing = screen.find(".missing");
        missing.setHidden(gap == NO_GAP || Math.abs(gap - middle) > half);
        missing.setStyle("top", gap == middle ? "50%" : gap > middle ? "30%" : "65%");
        missing.setClass("failed", backoff.isRetrying());
        boolean away = Math.abs(scale.heightOf(map.current()) - middle) > half;
        screen.find(".to-current").setHidden(!away || scale.stops() == 0);
        screen.find(".to-find").setHidden(Math.max(map.current(), selected) <= NEAR_THE_START);
    }

    /** How far the middle of the view is above the map's foot. */
    private int middle() {
        Rectangle view = scroller.bounds();
        return (int) (foot() - view.y() - view.height() / 2);
    }

    private double foot() {
        Rectangle all = trail.bounds();
        return all.y() + all.height();
    }

    /** The nearest height on the road at which no chapter is drawn. */
    private int gapNear(int middle, int reach) {
        for (int offset = 0; offset <= reach; offset = offset > 0 ? -offset : SEARCH_STEP - offset) {
            int y = middle + offset;
            if (y >= scale.heightOf(0)
                    && y < scale.end()
                    && layout.find(chapter -> chapter.start <= y && y < chapter.end()) == null) {
                return y;
            }
        }
        return NO_GAP;
    }

    private void fetch(int number, boolean fillsView) {
        waiting = true;
        Consumer<ApiResponse<LevelMap>> answered = reply -> {
            if (!reply.isOk()) {
                ui.later(backoff.afterFailure(reply), request.ifStillHere(this::retry));
                update();
            } else if (fillsView || fits(reply.body())) {
                show(reply.body());
            } else {
                // All that is drawn has to go, so first get what takes its place.
                fetch(scale.numberAt(middle()), true);
            }
        };
        api.fetch(LevelsRoutes.showMap(map.mode(), number, null), ui.scope().whileHere(request.whileHere(answered)));
    }

    /** Whether an answer's chapters can be drawn beside those of the last. */
    private boolean fits(LevelMap answer) {
        return answer.version().equals(map.version()) && answer.current() == map.current();
    }

    private void retry() {
        request.leave();
        waiting = false;
        update();
    }

    private void show(LevelMap answer) {
        GameMode mode = modes.current();
        boolean endless = mode.specialKind().equals(GameKinds.ENDLESS) && answer.levelCount() > 0;
        boolean hadFocus = focused;
        if (!fits(answer)) {
            scale = new MapScale(answer.chapterCount(), answer.levelCount() + (endless ? 1 : 0));
            // The map grows at its top, which is where scrolling counts from.
            double foot = foot();
            layout.clear(scale.end());
            scroller.scrollBy(foot() - foot);
            wanted = Math.min(wanted, scale.stops());
        }
        map = answer;
        String face = Widgets.faceOf(Objects.requireNonNull(api.lastPlayer()).face());
        for (Chapter chapter : Chapter.allOf(answer, endless)) {
            scale.note(chapter);
            layout.draw(chapter, mode, answer.current(), inProgress, face);
        }
        if (wanted == 0 && scale.stops() > 0) {
            select(layout.buttonOf(selected) == null ? answer.around() : selected);
            if (hadFocus) {
                focus();
            }
        }
        trail.find(".road-end").setHidden(scale.stops() == 0);
        trail.find(".road-end p").setText(MapLayout.endOf(ui, answer));
        backoff.reset();
        retry();
    }
}
