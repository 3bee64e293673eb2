package dev.gemfall.rules.match.kind;

/** What the engine may ask about a kind. Matching and gravity test these, and never name a kind. */
public enum KindTrait {
    /** A piece without this is fixed, and other pieces stop on it. */
    FALLS,
    SWAPS,
    /** A bonus: a tap or any swap sets it off. */
    FIRES,
    /** Takes up 2×2 cells. Its hooks get the top-left one. */
    BIG,
    /** Leaves the board at the bottom. */
    LEAVES,
    /** Takes no hits. */
    IMMUNE,
    /** Never goes, so its cell can hold nothing else. */
    PERMANENT,
    /** Is touched when a blast destroys a gem or bonus next to it. */
    BRITTLE,
    /** May come to block cells other than those it starts in. */
    ROAMS,
    /** The piece in its cell cannot swap or fall. */
    PINS,
    /** Falling pieces pass behind its cell. */
    LETS_PASS,
    /** The rest of its cell does nothing and takes no hits. */
    HIDES,
    /** Mail under it stays buried, as it does under any fixed piece. */
    BURIES,
    /** New pieces enter at its cell. */
    SPAWNS,
    /** Matches on it and bonuses fired from it carry it to the cells that they clear. */
    SPREADS
}
