package dev.gemfall.rules.pool;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What happens in a pool. Movement makes no events: whoever draws it runs the rules. Lengths are in thousandths. */
public sealed interface PoolEvent extends Event {
    record Dropped(int tick, int object, String set, int tier, List<Integer> position) implements PoolEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "drop")
                    .and("tick", tick)
                    .and("object", object)
                    .and("set", set)
                    .and("tier", tier)
                    .and("position", position)
                    .build();
        }
    }

    /**
     * Twins have become one.
     *
     * @param tier that of the two twins
     * @param into the new object; null if they were of the last tier, and have vanished
     */
    record Merged(
            int tick,
            int thrown,
            int hit,
            int tier,
            @Nullable Integer into,
            List<Integer> position,
            int gold) implements PoolEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "merge")
                    .and("tick", tick)
                    .and("objects", List.of(thrown, hit))
                    .and("tier", tier)
                    .and("into", into)
                    .and("position", position)
                    .and("gold", gold)
                    .build();
        }
    }

    /** Twins have met too slowly to merge. */
    record Bounced(int tick, int thrown, int hit, List<Integer> position) implements PoolEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "bounce")
                    .and("tick", tick)
                    .and("objects", List.of(thrown, hit))
                    .and("position", position)
                    .build();
        }
    }

    record Finished(int tick, Status status, int timeBonus) implements PoolEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "finish")
                    .and("tick", tick)
                    .and("status", status.word())
                    .and("timeBonus", timeBonus)
                    .build();
        }
    }
}
