package dev.gemfall.rules.match.kind;

/** A {@link Kind} whose things go by themselves when they are in the right place. */
public interface SelfCollecting {
    /** Called before and after every fall, while the board has any thing of the kind. */
    void review(BoardActions actions);
}
