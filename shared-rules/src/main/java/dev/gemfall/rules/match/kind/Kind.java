package dev.gemfall.rules.match.kind;

import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of thing on the board. It keeps no state: each thing of the kind has one small number, such as its layers
 * left, which the board stores. The engine calls the hooks, and they act through the {@link BoardActions}.
 */
public abstract class Kind {
    /** The supply of a thing that never runs out. */
    public static final int ENDLESS = 1 << 20;

    private final String word;
    private final CellLayer layer;
    private final @Nullable String goal;
    private final int traits;

    /** {@code goal} is the word that things of this kind count for, if any. */
    protected Kind(String word, CellLayer layer, @Nullable String goal, KindTrait... traits) {
        this.word = word;
        this.layer = layer;
        this.goal = goal;
        int mask = 0;
        for (KindTrait trait : traits) {
            mask |= bit(trait);
        }
        this.traits = mask;
    }

    /** The kind's name in levels, art and messages. */
    public final String word() {
        return word;
    }

    public final CellLayer layer() {
        return layer;
    }

    public final @Nullable String goal() {
        return goal;
    }

    public final boolean has(KindTrait trait) {
        return (traits & bit(trait)) != 0;
    }

    /** Whether a thing of this kind has its top-left cell here. */
    public final boolean isAt(BoardQueries board, int cell) {
        return equals(board.kindAt(layer, cell)) && board.isCorner(layer, cell);
    }

    // In levels

    /**
     * The state that a tile word gives. Throws {@link IllegalArgumentException}, in a designer's words.
     *
     * @param detail what follows the colon, or null if there is none
     * @param gems the level's gem numbers, by colour
     */
    public int read(@Nullable String detail, List<Integer> gems) {
        if (detail != null) {
            throw new IllegalArgumentException(SpellingHints.quote(word) + " takes nothing after a colon.");
        }
        return 0;
    }

    /** What follows the colon for this state; null for the default. */
    public @Nullable String print(int state, List<Integer> gems) {
        return null;
    }

    /**
     * Why the thing that a level paints in this cell cannot be played, in a designer's words; null if it can. Stored
     * levels are asked too, so this must never become stricter.
     */
    public @Nullable String fault(BoardQueries board, int cell) {
        return null;
    }

    // For goals

    /** How many more the things on this board have to give, which is what {@code all} waits for. */
    public int left(BoardQueries board) {
        return board.leftOf(this);
    }

    /** The most that this board could ever give. */
    public int supply(BoardQueries board) {
        return left(board);
    }

    /** How much one thing gives before it is gone. */
    public int gives(int state) {
        return 1;
    }

    /** How many hits it takes to be gone. */
    public int layers(int state) {
        return 1;
    }

    /** Adds the cells where a hit brings this kind's goal nearer. */
    public void addTargets(BoardQueries board, CellSet targets) {
        board.addCellsOf(this, targets);
    }

    // In play

    /** The board has been painted, and the game is about to begin. */
    public void setUp(BoardActions actions) {}

    /** Something reached the thing in this cell. One match or one blast reaches a thing at most once. */
    public void hit(BoardActions actions, int cell, HitType hit) {}

    /** The piece that shared this thing's cell has been destroyed. */
    public void pieceDestroyed(BoardActions actions, int cell) {}

    /** For {@link KindTrait#SPREADS}: it has been carried to a cell. */
    public void carried(BoardActions actions, int cell) {}

    @SuppressWarnings("EnumOrdinal") // Never stored.
    private static int bit(KindTrait trait) {
        return 1 << trait.ordinal();
    }
}
