package dev.gemfall.client.shared.pool;

import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolState;
import dev.gemfall.rules.pool.physics.Ball;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A figure for each object in the pool. */
final class PoolSpriteTracker {
    private final Skin skin;
    private final List<PoolObjectSprite> farToNear = new ArrayList<>();
    private final Map<Integer, PoolObjectSprite> byId = new HashMap<>();

    PoolSpriteTracker(PoolState state, Skin skin) {
        this.skin = skin;
        follow(state, List.of());
        if (state.tick() > 0) {
            farToNear.forEach(PoolObjectSprite::matured);
        }
    }

    @Nullable
    PoolObjectSprite of(int id) {
        return byId.get(id);
    }

    /** Call this after each tick. Tells whether anything has landed. */
    boolean follow(PoolState state, List<PoolEvent> events) {
        List<Integer> made = new ArrayList<>();
        for (PoolEvent event : events) {
            if (event instanceof PoolEvent.Merged merge) {
                farToNear.remove(byId.remove(merge.thrown()));
                farToNear.remove(byId.remove(merge.hit()));
                made.add(Objects.requireNonNullElse(merge.into(), 0));
            }
        }
        boolean landed = false;
        for (Ball ball : state.world().balls()) {
            PoolObjectSprite figure = byId.get(ball.id());
            if (figure == null) {
                String sprite = skin.orStandIn(PoolSpriteCatalogue.picture(state.rules(), ball));
                figure = new PoolObjectSprite(ball, sprite, made.contains(ball.id()));
                byId.put(ball.id(), figure);
                farToNear.add(figure);
            } else {
                landed |= figure.follow(ball);
            }
        }
        return landed;
    }

    /** In the order of drawing. */
    List<PoolObjectSprite> place(double between) {
        farToNear.forEach(figure -> figure.place(between));
        sort();
        return farToNear;
    }

    /** By insertion, which is one pass over a list that the last frame left nearly in order. */
    private void sort() {
        for (int next = 1; next < farToNear.size(); next++) {
            PoolObjectSprite figure = farToNear.get(next);
            int place = next;
            for (; place > 0 && farToNear.get(place - 1).nearness() > figure.nearness(); place--) {
                farToNear.set(place, farToNear.get(place - 1));
            }
            farToNear.set(place, figure);
        }
    }
}
