package dev.gemfall.rules.match.kind;

/** A {@link Kind} whose things go by themselves when they are in the right place. */
public interface SelfCollecting {
    /** Whether it may matter to {@link #review} that a thing of the other kind has come, gone, changed or moved. */
    boolean dependsOn(Kind other);

    /** Called before and after a fall, if things of this kind, or of one that it depends on, have changed or moved. */
    void review(BoardActions actions);
}
