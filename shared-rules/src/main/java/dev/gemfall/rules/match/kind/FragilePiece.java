package dev.gemfall.rules.match.kind;

/** A piece that one touch or blast destroys. */
public abstract class FragilePiece extends Kind {
    protected FragilePiece(String word, String goal, KindTrait... traits) {
        super(word, CellLayer.PIECE, goal, traits);
    }

    @Override
    public final void hit(BoardActions actions, int cell, HitType hit) {
        actions.destroy(cell);
    }
}
