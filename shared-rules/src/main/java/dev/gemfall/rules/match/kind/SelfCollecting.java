package dev.gemfall.rules.match.kind;

/** A {@link Kind} whose things go by themselves when they are in the right place. */
public interface SelfCollecting {
    /**
     * Called before and after a fall, while the board has things of the kind, if one of them has come or moved or
     * anything that stays in place has changed.
     */
    void review(BoardActions actions);
}
