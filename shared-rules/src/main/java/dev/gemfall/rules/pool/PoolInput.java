package dev.gemfall.rules.pool;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.List;
import java.util.Map;

/** What a player can do in a pool. Each happens once so many ticks have been simulated. */
public sealed interface PoolInput extends Input {
    record Grab(int object, int tick) implements PoolInput {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "grab")
                    .and("object", object)
                    .and("tick", tick)
                    .build();
        }
    }

    /** To a point on the floor, in thousandths. */
    record Drag(int x, int z, int tick) implements PoolInput {
        /** To the point inside the pool that is nearest to one given in units. */
        public static Drag towards(double x, double z, int tick) {
            return new Drag(
                    PoolDimensions.thousandths(PoolDimensions.within(x, PoolDimensions.HALF_WIDTH)),
                    PoolDimensions.thousandths(PoolDimensions.within(z, PoolDimensions.HALF_DEPTH)),
                    tick);
        }

        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "drag")
                    .and("to", List.of(x, z))
                    .and("tick", tick)
                    .build();
        }
    }

    record Release(int tick) implements PoolInput {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "release").and("tick", tick).build();
        }
    }

    record Hurry(int tick) implements PoolInput {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "hurry").and("tick", tick).build();
        }
    }

    record Wait(int tick) implements PoolInput {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "wait").and("tick", tick).build();
        }
    }

    /** Changes nothing in the pool, whose inputs have no draws. */
    record Unrank() implements PoolInput {
        @Override
        public int tick() {
            return NO_TICK;
        }

        @Override
        public boolean unranks() {
            return true;
        }

        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", UNRANK).build();
        }
    }

    /** The booster that reopens a lost game. */
    record Extra(int tick) implements PoolInput {
        public static final int SECONDS = 30;

        @Override
        public String spends() {
            return EXTRA;
        }

        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "booster")
                    .and("booster", EXTRA)
                    .and("tick", tick)
                    .build();
        }
    }
}
