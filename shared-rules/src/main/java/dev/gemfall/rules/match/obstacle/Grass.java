package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.HitType;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.LayeredKind;

/** A floor that loses a layer when the piece on it is destroyed, or a blast hits it bare. */
public final class Grass extends LayeredKind {
    public Grass() {
        super("grass", CellLayer.FLOOR, "grass", 1, 2, KindTrait.BURIES);
    }

    @Override
    public void pieceDestroyed(BoardActions actions, int cell) {
        hit(actions, cell, HitType.BLAST);
    }
}
