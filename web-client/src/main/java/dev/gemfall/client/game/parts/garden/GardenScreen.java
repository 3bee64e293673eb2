package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.PanelHost;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.function.Consumer;

/** The garden's screen: follows the route from area to area, and does what the player asks. */
final class GardenScreen implements GardenActions {
    private final PartContext context;
    private final Ui ui;
    private final GardenerLines lines;
    private final GardenView view;
    private final GardenLoader loader;
    private final PanelHost panels;
    private final GardenExits exits;
    private final GreetingCounter greetings;

    /** While stars are being spent or a look is being chosen, the view stays as it is, whatever the route. */
    private boolean busy;

    /** Runs once, when the view has next caught up with the route. */
    private Runnable whenShown;

    GardenScreen(PartContext context, String mode, Arrival arrival, GreetingCounter greetings) {
        this.context = context;
        this.greetings = greetings;
        ui = context.ui();
        lines = new GardenerLines(ui.theme().messages());
        view = new GardenView(context, this);
        loader = new GardenLoader(context, this::show);
        panels = new PanelHost(ui, (panel, unasked) -> context.host().holdCostlyButtons(unasked));
        exits = new GardenExits(context, view.element(), mode, arrival.chapterEnd());
        whenShown = () -> begin(arrival);
    }

    void start() {
        Element holder = context.holder();
        panels.moveTo(holder);
        holder.on(ClientPart.ROUTE, this::routeChanged);
        holder.on(ClientPart.REFRESH, this::refresh);
        holder.on(ClientPart.BACK, this::back);
        holder.on(ClientPart.LEAVE, panels::close);
        ui.onClick(view.element().find(".to-tasks"), this::goToList);
        refresh();
    }

    @Override
    public void pursue(StarGoal goal) {
        withoutList(goal.isAffordable() ? () -> spendOn(goal) : exits::toNextLevel);
    }

    @Override
    public void changeLook(String id) {
        GardenTask task = loader.progress().task(id);
        if (task != null) {
            withoutList(() -> chooseLook(task));
        }
    }

    private void refresh() {
        if (!busy) {
            exits.load();
            loader.load();
        }
    }

    private void routeChanged() {
        if (busy) {
            panels.control(GamepadCommand.BACK);
        } else {
            loader.followRoute();
        }
    }

    private void back() {
        if (!panels.control(GamepadCommand.BACK)) {
            exits.toMap();
        }
    }

    private void show() {
        GardenProgress progress = loader.progress();
        GardenArea area = loader.area();
        boolean arrived = !view.shows(area);
        panels.close();
        view.show(progress, area);
        Runnable next = whenShown;
        whenShown = () -> {};
        if (arrived) {
            view.gardener().say(lines.greeting(progress, area, greetings.next()));
        }
        next.run();
        if (isAtList()) {
            whenShown = view.element().find(".to-tasks")::focus;
            panels.show(new TaskListPanel(context, progress, area, this).build(), this::leaveList);
        }
    }

    /** Builds what the player has come for, if it can still be built at the cost that they saw. */
    private void begin(Arrival arrival) {
        StarGoal wanted = Lists.first(loader.progress().goals(ui.theme().messages()), arrival::isFor);
        if (wanted == null) {
            view.focusNextStep();
        } else {
            becomeBusy();
            view.showRuin(loader.progress().task(wanted.id()), () -> spendOn(wanted));
        }
    }

    private boolean isAtList() {
        return loader.route().panel().equals(Route.TASKS);
    }

    private void goToList() {
        context.host().go(new Route(Route.GARDEN.screen(), loader.area().id(), Route.TASKS).path());
    }

    private void leaveList() {
        context.host().returnTo(loader.progress().routeOf(loader.area()).path());
    }

    /** The list has an address of its own, which must be left before the player can see the area. */
    private void withoutList(Runnable action) {
        if (busy) {
            return;
        }
        if (isAtList()) {
            whenShown = action;
            leaveList();
        } else {
            action.run();
        }
    }

    private void spendOn(StarGoal goal) {
        GardenProgress before = loader.progress();
        GardenTask task = before.task(goal.id());
        becomeBusy();
        if (task != null) {
            ui.theme().preload(new GardenSprites(ui.theme().skin()).allLooks(task), complete -> {});
        }
        view.setSending(true);
        new GardenWrites(context.api()).reach(goal.id(), goal.cost(), ui.scope().whileHere(reply -> {
            view.setSending(false);
            if (reply.isOk()) {
                new BuildSequence(context, view, panels, before, new GardenProgress(reply.body()))
                        .play(goal, latest -> settle(latest, () -> moveOn(before.home())));
            } else {
                context.report(reply);
                if (!PartContext.isSignedOut(reply)) {
                    offerAgain(goal, reply);
                }
            }
        }));
    }

    /** The focus returns to the goal that failed, so that trying again builds no other. */
    private void offerAgain(StarGoal goal, ApiResponse<?> failure) {
        resume(loader.progress(), () -> {
            view.focusOn(goal);
            if (!failure.isTemporary()) {
                whenShown = () -> view.focusOn(goal);
                loader.load();
            }
        });
    }

    /** Introduces the area that finishing another has opened. */
    private void moveOn(GardenArea from) {
        GardenProgress progress = loader.progress();
        GardenArea home = progress.home();
        if (from.finished() || !progress.areaOrHome(from.id()).finished() || !view.shows(home)) {
            return;
        }
        if (!home.finished() && !ui.theme().page().prefersReducedMotion()) {
            becomeBusy();
            view.announce(home, () -> settle(progress, () -> {}));
        }
        view.gardener().say(lines.movedOn(home));
    }

    private void chooseLook(GardenTask task) {
        becomeBusy();
        view.clearTheView();
        Runnable praise = () -> view.gardener().sayAbout(task, lines.newLook());
        Consumer<GardenProgress> changed = latest -> new BuildSequence(context, view, panels, loader.progress(), latest)
                .showAnyChest(() -> settle(latest, praise));
        new LookPicker(context, panels, view.sceneOf(loader.area()), task)
                .show(changed, () -> settle(loader.progress(), () -> {}));
    }

    private void becomeBusy() {
        busy = true;
        loader.cancel();
        view.setBusy(true);
    }

    /** As {@link #resume}, with the focus on what there is to do next. */
    private void settle(GardenProgress latest, Runnable shown) {
        resume(latest, () -> {
            view.focusNextStep();
            shown.run();
        });
    }

    /** Shows the garden as it now is, and then runs {@code shown}. */
    private void resume(GardenProgress latest, Runnable shown) {
        busy = false;
        view.setBusy(false);
        whenShown = shown;
        loader.take(latest);
    }
}
