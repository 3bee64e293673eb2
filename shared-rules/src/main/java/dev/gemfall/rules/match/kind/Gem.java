package dev.gemfall.rules.match.kind;

/** The piece that matches. Its state is its colour: its place, from 0, among the level's gem numbers. */
public final class Gem extends Kind {
    public static final int MOST_COLOURS = 7;

    /** The colour of anything that is not a gem. */
    public static final int NO_COLOUR = -1;

    public Gem() {
        super("gem", CellLayer.PIECE, null, KindTrait.FALLS, KindTrait.SWAPS);
    }

    @Override
    public void hit(BoardActions actions, int cell, HitType hit) {
        if (hit != HitType.TOUCH) {
            actions.destroy(cell);
        }
    }
}
