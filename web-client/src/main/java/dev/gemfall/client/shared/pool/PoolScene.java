package dev.gemfall.client.shared.pool;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolState;
import dev.gemfall.rules.pool.physics.Ball;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is seen and heard of a pool, whoever plays it. */
public final class PoolScene {
    private final Element root;
    private final Theme theme;
    private final PoolEffects effects;
    private final PoolPainter painter;
    private PoolSpriteTracker figures;
    private PoolPainter.Marks marks = new PoolPainter.Marks(null, null);
    private double between = 1;

    /** Draws in the board of the {@code pool} template. */
    public PoolScene(Element root, PoolState state, Theme theme) {
        this.root = root;
        this.theme = theme;
        boolean calm = theme.page().prefersReducedMotion();
        figures = new PoolSpriteTracker(state, theme.skin());
        effects = new PoolEffects(theme, calm);
        painter = new PoolPainter(
                root.find(".backdrop").surface(), root.find(".pieces").surface(), theme.skin(), calm);
        root.onResize(this::resize);
    }

    /** Goes to a state that does not follow from the last. */
    public void cutTo(PoolState state) {
        figures = new PoolSpriteTracker(state, theme.skin());
    }

    /** Call this after each tick. */
    public void follow(PoolState state, List<PoolEvent> events) {
        for (PoolEvent event : events) {
            if (event instanceof PoolEvent.Merged merge) {
                PoolObjectSprite hit = figures.of(merge.hit());
                effects.merged(merge, hit == null ? "sparkle" : hit.sprite);
            } else if (event instanceof PoolEvent.Finished end) {
                theme.sounds().play(end.status() == Status.WON ? "win" : "outOfMoves");
            }
        }
        if (figures.follow(state, events)) {
            theme.sounds().play("land");
        }
    }

    /**
     * Draws a frame, and tells whether effects are still showing.
     *
     * @param betweenTicks how far it is from the tick before the last to the last, from 0 to 1
     * @param held the object whose twins are lit
     */
    public boolean draw(double seconds, double betweenTicks, @Nullable Ball held, @Nullable Ball cursor) {
        between = betweenTicks;
        marks = new PoolPainter.Marks(held, cursor);
        boolean showing = effects.advance(seconds);
        paint();
        return showing;
    }

    /** A small box in the viewport, just above a position of the rules. */
    public Rectangle above(List<Integer> position) {
        Rectangle element = root.bounds();
        return layout().around(PoolEffects.stageX(position), PoolEffects.stageY(position) - 1.1, 0.45, 0.45)
                .movedBy(element.x(), element.y());
    }

    PoolEffects effects() {
        return effects;
    }

    PoolLayout layout() {
        return painter.layout();
    }

    private void resize() {
        Rectangle box = root.bounds();
        painter.resize(box.width(), box.height());
        Rectangle inside = layout().floor();
        Element floor = root.find(".floor");
        floor.setStyle("inset", inside.y() + "px auto auto " + inside.x() + "px");
        floor.setStyle("width", inside.width() + "px");
        floor.setStyle("height", inside.height() + "px");
        paint();
    }

    private void paint() {
        painter.paint(figures.place(between), marks, effects.layer);
    }
}
