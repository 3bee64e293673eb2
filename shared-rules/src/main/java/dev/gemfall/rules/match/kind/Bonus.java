package dev.gemfall.rules.match.kind;

/** A piece without a colour that a shape makes, and that fires when it is tapped, swapped or blasted. */
public abstract class Bonus extends Kind {
    private final MatchShape shape;

    protected Bonus(String word, MatchShape shape) {
        super(word, CellLayer.PIECE, null, KindTrait.FALLS, KindTrait.SWAPS, KindTrait.FIRES);
        this.shape = shape;
    }

    public final MatchShape shape() {
        return shape;
    }

    /**
     * Blasts. The area includes this cell, where the bonus may still lie.
     *
     * @param colour of the gem that it was swapped with, else {@link Gem#NO_COLOUR}
     */
    public abstract void fire(BoardActions actions, int cell, int colour);

    /**
     * Fires together with another bonus if this one knows how, and tells whether it did. Of any two, one knows.
     *
     * @param centre the cell that the player moved into
     * @param beside the other cell of the swap; the area includes both
     */
    public abstract boolean combine(BoardActions actions, Bonus other, int centre, int beside);

    @Override
    public final void hit(BoardActions actions, int cell, HitType hit) {
        if (hit == HitType.BLAST) {
            actions.blasts().light(cell);
            actions.destroy(cell);
        }
    }
}
