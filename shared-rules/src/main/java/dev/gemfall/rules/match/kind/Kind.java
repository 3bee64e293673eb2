package dev.gemfall.rules.match.kind;

/**
 * A kind of thing on the board. It keeps no state: each thing of the kind has one small number, such as its layers
 * left, which the board stores. The engine calls the hooks, and they act through the {@link Table}.
 */
public abstract class Kind {
    private final String word;
    private final Layer layer;
    private final int traits;

    protected Kind(String word, Layer layer, Trait... traits) {
        this.word = word;
        this.layer = layer;
        int mask = 0;
        for (Trait trait : traits) {
            mask |= bit(trait);
        }
        this.traits = mask;
    }

    /** The kind's name in levels, art and messages. */
    public final String word() {
        return word;
    }

    public final Layer layer() {
        return layer;
    }

    public final boolean has(Trait trait) {
        return (traits & bit(trait)) != 0;
    }

    /** Something reached the thing in this cell. One match reaches a thing at most once. */
    public void hit(Table table, int cell, Hit hit) {}

    @SuppressWarnings("EnumOrdinal") // Never stored.
    private static int bit(Trait trait) {
        return 1 << trait.ordinal();
    }
}
