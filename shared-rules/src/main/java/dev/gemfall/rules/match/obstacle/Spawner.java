package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;

/** New pieces enter at its cell: random gems, and what the level's {@code spawns} lists. */
public final class Spawner extends Kind {
    public Spawner() {
        super("spawner", CellLayer.SPAWNER, null, KindTrait.SPAWNS);
    }
}
