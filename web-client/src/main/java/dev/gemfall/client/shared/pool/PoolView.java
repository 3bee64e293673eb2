package dev.gemfall.client.shared.pool;

import dev.gemfall.client.shared.animation.FrameLoop;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.rules.bot.strategy.PoolBot;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.physics.Ball;
import java.util.List;

/** A playable pool in an element. */
public final class PoolView {
    /** Whoever holds the pool. */
    public interface Host {
        /** The game is now what this input leaves. */
        void played(PoolInput input);

        void shown(PoolEvent event);

        /** A frame has been drawn. */
        void drawn();
    }

    private final Element root;
    private final Element floor;
    private final Timers timers;
    private final Theme theme;
    private final Host host;
    private final FrameLoop frames;
    private final PoolTickLoop play;
    private final SwipeGesture swipe;
    private final KeyboardAiming aiming;
    private final MissedThrowDetector nearMisses = new MissedThrowDetector();
    private final PoolScene scene;
    private boolean paused = true;

    /** Fills an element made from the {@code pool} template. It begins paused. */
    public PoolView(Element root, PoolGame game, Timers timers, Theme theme, Host host) {
        this.root = root;
        this.timers = timers;
        this.theme = theme;
        this.host = host;

        floor = root.find(".floor");
        frames = new FrameLoop(timers, this::frame);
        play = new PoolTickLoop(game, new Ticks());
        swipe = new SwipeGesture(play);
        aiming = new KeyboardAiming(play);
        scene = new PoolScene(root, game.position(), theme);
        root.onPointer(new Pointer());
        root.on("pointerup", this::focus);
        root.onKey(code -> (code.equals("Space") || code.equals("Enter")) && control(GamepadCommand.PICK));
    }

    /** While paused, time stands still, the hand is empty and the objects are hidden. */
    public void setPaused(boolean newPaused) {
        if (newPaused) {
            swipe.cancel();
            aiming.cancel();
            play.report();
        }
        paused = newPaused;
        root.setClass("paused", paused);
        frames.wake();
    }

    /** Stops for good, still showing its last frame. */
    public void close() {
        paused = true;
        play.report();
    }

    public void focus() {
        floor.focus();
    }

    /** A tap on the timer. */
    public void hurry() {
        double factor = play.state().timer().factor();
        if (!paused && play.state().toDrop() > 0 && play.offer(PoolInput.Hurry::new)) {
            theme.sounds().play("hurry", (int) Math.min(12, 2 * factor));
        }
    }

    /** Plays an input that the server has taken already. */
    public void reopen() {
        play.offer(PoolInput.Extra::new);
        frames.wake();
    }

    /** Has a hand show the easiest throw, and tells whether there is one. */
    public boolean showHint() {
        PoolBot.Pair pair = PoolBot.easiestPair(play.state());
        if (pair != null) {
            scene.effects().showThrow(pair.thrown(), pair.target());
        }
        return pair != null;
    }

    /** Takes a command of the keys or a gamepad, and tells whether it was used. */
    public boolean control(GamepadCommand control) {
        Direction direction = control.direction();
        if (paused || (direction == null && control != GamepadCommand.PICK)) {
            return control == GamepadCommand.BACK && aiming.cancel();
        }
        swipe.cancel();
        if (direction == null) {
            aiming.pick();
        } else {
            aiming.move(direction);
        }
        sayCursor();
        return true;
    }

    /** A small box in the viewport, just above a position of the rules. */
    public Rectangle above(List<Integer> position) {
        return scene.above(position);
    }

    private boolean frame(double seconds) {
        if (paused) {
            return false;
        }
        play.advance(seconds);
        Ball held = play.state().world().hand().held();
        boolean showing = scene.draw(seconds, play.between(), held == null ? aiming.chosen() : held, aiming.cursor());
        host.drawn();
        return play.isPlaying() || showing;
    }

    private void sayCursor() {
        Ball at = aiming.cursor();
        Ball chosen = aiming.chosen();
        if (at == null || aiming.isThrowing()) {
            return;
        }
        Translations words = theme.messages();
        String name = PoolSpriteCatalogue.name(play.state().rules(), at, words);
        if (chosen != null && chosen.id() != at.id()) {
            say(words.text("pool.aiming", PoolSpriteCatalogue.name(play.state().rules(), chosen, words), name));
        } else {
            say(words.text(PoolBot.easiestTwin(play.state(), at) == null ? "pool.alone" : "pool.twinned", name));
        }
    }

    private void say(String words) {
        // A new node each time, or the same words twice would be read only once.
        Element announcer = root.find(".announcer");
        announcer.setText("");
        announcer.add("p").setText(words);
    }

    private final class Ticks implements PoolTickLoop.Listener {
        @Override
        public void beforeTick() {
            swipe.beforeTick();
            aiming.beforeTick();
        }

        @Override
        public void afterTick(List<PoolEvent> events) {
            scene.follow(play.state(), events);
            for (PoolEvent event : events) {
                if (!(event instanceof PoolEvent.Bounced)) {
                    show(event);
                }
            }
            PoolEvent.Bounced miss =
                    nearMisses.after(play.state(), events, swipe.isFollowingThrough() || aiming.isThrowing());
            if (miss != null) {
                show(miss);
            }
        }

        @Override
        public void played(PoolInput input) {
            if (input instanceof PoolInput.Grab) {
                theme.sounds().play("grab");
            }
            host.played(input);
        }

        private void show(PoolEvent event) {
            if (event instanceof PoolEvent.Merged merge) {

                int inPool = play.state().world().balls().size();
                say(theme.messages()
                        .text("pool.merged", merge.gold(), inPool, play.state().toDrop()));
            } else if (event instanceof PoolEvent.Bounced bounce) {
                scene.effects().bounced(bounce);
                say(theme.messages().text("pool.tooSlow"));
            } else if (event instanceof PoolEvent.Finished) {
                swipe.cancel();
                aiming.cancel();
            }
            host.shown(event);
        }
    }

    private final class Pointer implements Element.PointerListener {

        @Override
        public void pressed(double x, double y) {
            if (!paused) {
                aiming.putAway();
                swipe.press(
                        timers.now(), scene.layout().toStageX(x), scene.layout().toStageY(y));
            }
        }

        @Override
        public void dragged(double x, double y) {
            swipe.move(timers.now(), scene.layout().toStageX(x), scene.layout().toStageY(y));
        }

        @Override
        public void released() {
            swipe.lift(timers.now());
        }

        @Override
        public void cancelled() {
            swipe.cancel();
        }
    }
}
