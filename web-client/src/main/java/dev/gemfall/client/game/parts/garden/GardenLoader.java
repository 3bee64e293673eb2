package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Gardener.Mood;
import dev.gemfall.client.shared.api.model.Garden;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.routes.GardenRoutes;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Fetches the garden and the pictures of the area that the route names, so that no area is ever shown in part. */
final class GardenLoader {
    /** What the screen shows at once, beside the area itself. */
    private static final List<String> FURNITURE = List.of("star", "chest", "icon-map", "icon-tasks");

    /** What building shows, beside the piece itself. */
    private static final List<String> EFFECTS = List.of("fx-puff", "fx-leaf", "fx-petal", "sparkle", Mood.CHEER.sprite);

    /** What is on the screen comes first. */
    private static final double SECONDS_BEFORE_PRELOAD = 0.2;

    private final PartContext context;
    private final Ui ui;
    private final GardenSprites sprites;
    private final Runnable loaded;

    /** Drops an answer or pictures that something newer has overtaken. */
    private final CallbackGuard latest = new CallbackGuard();

    private GardenProgress progress = new GardenProgress(new Garden());

    /** False until the garden has come, and again after a failure. */
    private boolean known;

    /** {@code loaded} runs each time that {@link #area} can be shown. */
    GardenLoader(PartContext context, Runnable loaded) {
        this.context = context;
        this.loaded = loaded;
        ui = context.ui();
        sprites = new GardenSprites(ui.theme().skin());
    }

    GardenProgress progress() {
        return progress;
    }

    Route route() {
        return Route.parse(ui.theme().page().route());
    }

    GardenArea area() {
        return progress.areaOrHome(route().id());
    }

    void load() {
        cancel();
        context.api().fetch(GardenRoutes.showGarden(), ifLatest(reply -> {
            if (reply.isOk()) {
                take(new GardenProgress(reply.body()));
            } else if (PartContext.isSignedOut(reply)) {
                context.report(reply);
            } else if (known) {
                context.report(reply);
                followRoute();
            } else {
                fail(context.describe(reply));
            }
        }));
    }

    /** Takes the garden that a write has answered with. */
    void take(GardenProgress answer) {
        progress = answer;
        known = true;
        followRoute();
    }

    void followRoute() {
        if (!known) {
            context.holder().findAll(".retry").forEach(Element::focus);
            return;
        }
        cancel();
        List<String> needed = sprites.of(progress, area());
        needed.addAll(FURNITURE);
        needed.add(new GardenerLines(ui.theme().messages())
                .greeting(progress, area(), 0)
                .mood()
                .sprite);
        context.holder().setClass("awaiting-area", true);
        ui.theme().preload(needed, ifLatest(this::picturesCame));
    }

    void cancel() {
        latest.leave();
        context.holder().setClass("awaiting-area", false);
    }

    private void picturesCame(boolean complete) {
        context.holder().setClass("awaiting-area", false);
        if (!complete) {
            fail(ui.text("trouble.offline"));
        } else if (context.holder().isOnPage()) {
            loaded.run();
            ui.later(SECONDS_BEFORE_PRELOAD, this::preloadWhatIsNear);
        } else {
            // The client puts the screen on the page, and then has it follow the route.
            context.holder().emit(ClientPart.READY, null);
        }
    }

    private void preloadWhatIsNear() {
        List<String> near = new ArrayList<>(EFFECTS);
        Lists.filter(progress.goals(ui.theme().messages()), StarGoal::isAffordable)
                .forEach(goal -> near.add(goal.sprite()));
        GardenArea upcoming = progress.upcoming();
        if (upcoming != null && progress.isNearTheEnd()) {
            near.addAll(sprites.of(progress, upcoming));
        }
        ui.theme().preload(near, complete -> {});
    }

    private void fail(String why) {
        known = false;
        Element card = context.holder().setContent(ui.build("garden-trouble"));
        card.find("p").setText(why);
        ui.onClick(card.find(".retry"), this::load);
        ui.onClick(card.find(".to-map"), () -> context.host().returnTo(""));
        if (context.holder().isOnPage()) {
            card.find(".retry").focus();
        } else {
            context.holder().emit(ClientPart.READY, null);
        }
    }

    private <T> Consumer<T> ifLatest(Consumer<T> then) {
        return latest.whileHere(ui.scope().whileHere(then));
    }
}
