package dev.gemfall.rules.match.kind;

import java.util.List;

/** The places in a cell, each for at most one thing, in the order in which a cell is printed. */
public enum Layer {
    PIECE("piece"),
    /** Rides on the piece. */
    LABEL("label"),
    /** A cage or bubble around the piece. */
    HOLD("hold"),
    COVER("cover"),
    FLOOR("floor"),
    MAIL("mail"),
    SPAWNER("spawner");

    public static final List<Layer> ALL = List.of(values());

    private final String word;

    Layer(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }
}
