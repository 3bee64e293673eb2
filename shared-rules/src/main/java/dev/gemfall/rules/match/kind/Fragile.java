package dev.gemfall.rules.match.kind;

/** A piece that one touch or blast destroys. */
public abstract class Fragile extends Kind {
    protected Fragile(String word, String goal, Trait... traits) {
        super(word, Layer.PIECE, goal, traits);
    }

    @Override
    public final void hit(Table table, int cell, Hit hit) {
        table.destroy(cell);
    }
}
