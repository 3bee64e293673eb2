package dev.gemfall.rules.match.kind;

/** A {@link Kind} that takes a turn after the player. */
public interface ActingAfterMoves {
    /** A swap or tap has come to rest, and is about to be judged. */
    void endOfMove(BoardActions actions);
}
