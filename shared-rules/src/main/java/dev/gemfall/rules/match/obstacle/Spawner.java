package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;

/** New pieces enter at its cell: random gems, and what the level's {@code spawns} lists. */
public final class Spawner extends Kind {
    public Spawner() {
        super("spawner", Layer.SPAWNER, null, Trait.SPAWNS);
    }
}
