package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.HitType;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;

/** Fixed and unbreakable. Each touch or blast gives a record. */
public final class MusicBox extends Kind {
    public MusicBox() {
        super("musicbox", CellLayer.PIECE, "record", KindTrait.PERMANENT, KindTrait.BRITTLE);
    }

    @Override
    public int gives(int state) {
        return ENDLESS;
    }

    @Override
    public void hit(BoardActions actions, int cell, HitType hit) {
        actions.count(cell, this);
    }
}
