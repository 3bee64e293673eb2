package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.replay.ReplayView;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.pool.PoolScene;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolGame;
import java.util.ArrayList;
import java.util.List;

/** Shows a recorded game in a pool that takes no input, with its HUD. */
final class PoolReplayView implements ReplayView {
    private final Ui ui;
    private final Element screen;
    private final PoolScene scene;
    private PoolGame game;
    private PoolHud hud;

    PoolReplayView(Ui ui, Element screen, PoolGame game) {
        this.ui = ui;
        this.screen = screen;
        this.game = game;
        scene = new PoolScene(screen.find(".board"), game.position(), ui.theme());
        hud = newHud();
        Element floor = screen.find(".floor");
        floor.setAttribute("role", "img");
        floor.setAttribute("tabindex", null);
        floor.setAttribute("aria-label", ui.text("replay.pool"));
    }

    @Override
    public void cutTo(Game other) {
        game = (PoolGame) other;
        scene.cutTo(game.position());
        hud = newHud();
    }

    @Override
    public void play(Input input) {
        int before = game.position().tick();
        List<Event> events = new ArrayList<>();
        game.play(input, events);
        if (game.position().tick() == before) {
            return;
        }
        List<PoolEvent> happened = Lists.map(events, event -> (PoolEvent) event);
        scene.follow(game.position(), happened);
        for (PoolEvent event : happened) {
            if (event instanceof PoolEvent.Merged merge) {
                hud.collect(scene.above(merge.position()));
            }
        }
    }

    @Override
    public boolean isBusy() {
        return false;
    }

    @Override
    public boolean draw(double seconds, double speed, double between) {
        hud.show();
        return scene.draw(
                seconds * speed, between, game.position().world().hand().held(), null);
    }

    /** What a win pays is the player's own business, so it has no terms. */
    private PoolHud newHud() {
        return new PoolHud(ui, screen, game, null);
    }
}
