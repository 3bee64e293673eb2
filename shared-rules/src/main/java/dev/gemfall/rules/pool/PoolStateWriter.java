package dev.gemfall.rules.pool;

import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a pool as the API shows it. Lengths are in thousandths. */
final class PoolStateWriter {
    private PoolStateWriter() {}

    static Map<String, Object> write(PoolGame game) {
        PoolState state = game.position();
        List<Object> objects = new ArrayList<>();
        for (Ball ball : state.world().balls()) {
            objects.add(TreeBuilder.of("id", ball.id())
                    .and("set", state.rules().sets().get(ball.set()).type())
                    .and("tier", ball.tier())
                    .and("position", ball.position())
                    .and("radius", PoolDimensions.thousandths(ball.radius()))
                    .build());
        }
        Ball held = state.world().hand().held();
        return TreeBuilder.of("objects", objects)
                .and("held", held == null ? null : held.id())
                .and(
                        "floor",
                        List.of(
                                PoolDimensions.thousandths(PoolDimensions.HALF_WIDTH),
                                PoolDimensions.thousandths(PoolDimensions.HALF_DEPTH)))
                .and("toDrop", state.toDrop())
                .and("speedFactor", state.timer().factor())
                .and("gold", game.coins())
                .and("timeBonus", state.timeBonus())
                .and("tick", state.tick())
                .and("deadline", state.rules().level().isTimed() ? state.deadline() : null)
                .and("stars", game.stars())
                .and("status", game.status().word())
                .and("hash", game.hash())
                .build();
    }
}
