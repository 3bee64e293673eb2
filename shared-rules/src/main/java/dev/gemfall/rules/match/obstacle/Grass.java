package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Hit;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Layered;
import dev.gemfall.rules.match.kind.Table;
import dev.gemfall.rules.match.kind.Trait;

/** A floor that loses a layer when the piece on it is destroyed, or a blast hits it bare. */
public final class Grass extends Layered {
    public Grass() {
        super("grass", Layer.FLOOR, "grass", 1, 2, Trait.BURIES);
    }

    @Override
    public void pieceDestroyed(Table table, int cell) {
        hit(table, cell, Hit.BLAST);
    }
}
