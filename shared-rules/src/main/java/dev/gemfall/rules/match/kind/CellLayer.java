package dev.gemfall.rules.match.kind;

import java.util.List;

/** The places in a cell, each for at most one thing, in the order in which a cell is printed. */
public enum CellLayer {
    PIECE("piece"),
    /** Rides on the piece. */
    LABEL("label"),
    /** A cage or bubble around the piece. */
    HOLD("hold"),
    COVER("cover"),
    FLOOR("floor"),
    MAIL("mail"),
    SPAWNER("spawner");

    public static final List<CellLayer> ALL = List.of(values());

    private final String word;

    CellLayer(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }
}
