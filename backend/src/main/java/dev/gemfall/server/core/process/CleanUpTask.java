package dev.gemfall.server.core.process;

/** Something that a feature tidies away from time to time. It must be safe while players play, and on two nodes at once. */
public interface CleanUpTask {
    /** What it tidies away, for the log. */
    String subject();

    /** Does at most so many, in transactions of its own, and tells how many it did. */
    int doSome(int most);
}
