package dev.gemfall.rules.generator;

/** How the parts of a board repeat. */
public enum Symmetry {
    /** Left mirrors right. */
    MIRROR("mirror"),
    /** Left mirrors right, and top mirrors bottom. */
    BOTH("both"),
    /** The same after half a turn. */
    TURN("turn"),
    NONE("none");

    private final String word;

    Symmetry(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }
}
