package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Hit;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Table;
import dev.gemfall.rules.match.kind.Trait;

/** Fixed and unbreakable. Each touch or blast gives a record. */
public final class MusicBox extends Kind {
    public MusicBox() {
        super("musicbox", Layer.PIECE, "record", Trait.PERMANENT, Trait.BRITTLE);
    }

    @Override
    public int gives(int state) {
        return ENDLESS;
    }

    @Override
    public void hit(Table table, int cell, Hit hit) {
        table.count(cell, this);
    }
}
